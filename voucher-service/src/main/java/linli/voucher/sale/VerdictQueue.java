package linli.voucher.sale;

import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import linli.common.cluster.ThrottledLog;
import org.jspecify.annotations.Nullable;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Where this instance's verdicts come back. The queue dies with its connection, and each new one gets a new name: a
 * cluster keeps the old name locked for as long as the node that held it is down. Nothing is acknowledged, since the
 * claims of a lost verdict are swept and judged again.
 */
@Component
class VerdictQueue {
    private final ThrottledLog log = new ThrottledLog(VerdictQueue.class);
    private final ConnectionFactory broker;
    private final VerdictListener listener;
    private volatile @Nullable String name;
    private @Nullable Channel channel;

    VerdictQueue(ConnectionFactory broker, VerdictListener listener) {
        this.broker = broker;
        this.listener = listener;
    }

    /** Null while there is none. */
    @Nullable
    String name() {
        return name;
    }

    @Scheduled(fixedDelay = 200)
    void keepOpen() throws IOException, TimeoutException {
        if (channel != null && channel.isOpen() && name != null) {
            return;
        }
        name = null;
        if (channel != null) {
            channel.close();
            channel = null;
        }
        channel = broker.createConnection().createChannel(false);
        var fresh = "linli.verdicts." + UUID.randomUUID();
        channel.queueDeclare(fresh, false, true, true, Map.of());
        channel.basicConsume(fresh, true, (_, message) -> receive(message.getBody()), _ -> name = null);
        name = fresh;
    }

    /** The client would close the channel on an exception, and the queue with it. */
    private void receive(byte[] message) {
        try {
            listener.receive(message);
        } catch (RuntimeException e) {
            log.error("Verdicts were dropped, so their claims will be swept", e);
        }
    }
}
