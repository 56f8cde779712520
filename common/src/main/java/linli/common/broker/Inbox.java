package linli.common.broker;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import org.springframework.amqp.AmqpRejectAndDontRequeueException;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import tools.jackson.databind.json.JsonMapper;

/** Receives what another service's {@link Outbox} has published. */
public class Inbox {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(250);

    private final List<String> queues = new CopyOnWriteArrayList<>();
    private final ThrottledLog log = new ThrottledLog(Inbox.class);
    private final ConnectionFactory broker;
    private final AmqpAdmin admin;
    private final JsonMapper json;

    Inbox(ConnectionFactory broker, AmqpAdmin admin, JsonMapper json) {
        this.broker = broker;
        this.admin = admin;
        this.json = json;
    }

    /**
     * Return the result from a {@code @Bean} method. The handler must bear duplicates and disorder. During an outage it
     * is tried until it succeeds, using up none of the message's deliveries; any other failure parks the message.
     */
    public <E> DirectMessageListenerContainer subscribe(Topic<E> topic, Consumer<List<E>> handler) {
        queues.add(topic.queue());
        var reader = json.readerForListOf(topic.type());
        broker.addConnectionListener(_ -> admin.declareQueue(Queues.durable(topic.queue())));
        var container = Listeners.on(
                broker,
                topic.queue(),
                message -> persist(
                        topic.queue(), Outages::explain, () -> handler.accept(reader.readValue(message.getBody()))));
        container.setPrefetchCount(8);
        return container;
    }

    /** For {@link Queues#PARKED}. The handler is tried until it succeeds, since these have nowhere further to go. */
    public DirectMessageListenerContainer subscribeToParked(Consumer<Message> handler) {
        queues.add(Queues.PARKED);
        var container = Listeners.on(
                broker, Queues.PARKED, message -> persist(Queues.PARKED, _ -> true, () -> handler.accept(message)));
        container.setPrefetchCount(1);
        return container;
    }

    List<String> queues() {
        return List.copyOf(queues);
    }

    private void persist(String queue, Predicate<RuntimeException> mayPass, Runnable handling) {
        while (true) {
            try {
                handling.run();
                return;
            } catch (RuntimeException e) {
                if (!mayPass.test(e)) {
                    throw new AmqpRejectAndDontRequeueException("Parking a message of " + queue, e);
                }
                log.warn("{} waits out an outage: {}", queue, e.toString());
                LockSupport.parkNanos(RETRY_PAUSE.toNanos());
            }
        }
    }
}
