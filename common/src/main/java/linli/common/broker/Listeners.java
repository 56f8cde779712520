package linli.common.broker;

import org.springframework.amqp.core.MessageListener;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;

/** Listeners that outlive the broker. */
public final class Listeners {
    private static final long RETRY_MILLIS = 500;

    private Listeners() {}

    /** It starts without the broker, and is back within a second of it where Spring's default takes ten. */
    public static DirectMessageListenerContainer on(ConnectionFactory broker, String queue, MessageListener listener) {
        var container = new DirectMessageListenerContainer(broker);
        container.setQueueNames(queue);
        container.setMessageListener(listener);
        container.setMissingQueuesFatal(false);
        container.setPossibleAuthenticationFailureFatal(false);
        container.setRecoveryInterval(RETRY_MILLIS);
        container.setMonitorInterval(RETRY_MILLIS);
        container.setFailedDeclarationRetryInterval(RETRY_MILLIS);
        return container;
    }
}
