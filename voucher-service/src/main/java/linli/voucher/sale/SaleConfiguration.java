package linli.voucher.sale;

import linli.common.broker.Listeners;
import linli.common.broker.Queues;
import linli.common.sale.ClaimMessage;
import org.springframework.amqp.core.AcknowledgeMode;
import org.springframework.amqp.core.AnonymousQueue;
import org.springframework.amqp.core.Base64UrlNamingStrategy;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SaleConfiguration {

    @Bean
    Queue claimQueue() {
        return Queues.durable(ClaimMessage.QUEUE);
    }

    /** This instance's own, and gone with it. */
    @Bean
    AnonymousQueue verdictQueue() {
        return new AnonymousQueue(new Base64UrlNamingStrategy("linli.verdicts."));
    }

    /** Without acknowledgements: the claims of a lost verdict are swept and judged again. */
    @Bean
    DirectMessageListenerContainer verdictContainer(
            ConnectionFactory broker, AnonymousQueue verdictQueue, VerdictListener listener) {
        var container = Listeners.on(broker, verdictQueue.getName(), listener);
        container.setAcknowledgeMode(AcknowledgeMode.NONE);
        return container;
    }
}
