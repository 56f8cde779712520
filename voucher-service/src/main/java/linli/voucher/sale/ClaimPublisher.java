package linli.voucher.sale;

import com.rabbitmq.client.ShutdownSignalException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import linli.common.batch.GroupCommit;
import linli.common.sale.ClaimMessage;
import linli.common.sale.ClaimMessage.Batch;
import linli.common.sale.ClaimQueues;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.AnonymousQueue;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageDeliveryMode;
import org.springframework.amqp.core.MessageProperties;
import org.springframework.amqp.rabbit.connection.Connection;
import org.springframework.amqp.rabbit.connection.ConnectionBlockedEvent;
import org.springframework.amqp.rabbit.connection.ConnectionListener;
import org.springframework.amqp.rabbit.connection.CorrelationData;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Hands claims to the broker, persistent and confirmed, and knows whether the broker takes them. A claim that it fails
 * to hand over is not lost: it is in the journal, where the {@link Sweeper} finds it.
 */
@Component
class ClaimPublisher implements ApplicationRunner {
    private static final Logger log = LoggerFactory.getLogger(ClaimPublisher.class);
    private static final Duration CONFIRM_TIMEOUT = Duration.ofSeconds(2);
    private static final long PROBE_MILLIS = 250;

    private final GroupCommit<Batch, Batch> messages =
            new GroupCommit<>(new GroupCommit.Limits(64, 10_000, CONFIRM_TIMEOUT), batches -> {
                send(batches);
                return batches;
            });
    private final CountDownLatch firstConfirm = new CountDownLatch(1);
    private final AtomicBoolean up = new AtomicBoolean();
    private final RabbitTemplate rabbit;
    private final AmqpAdmin admin;
    private final JsonMapper json;
    private final String replyQueue;

    ClaimPublisher(RabbitTemplate rabbit, AmqpAdmin admin, JsonMapper json, AnonymousQueue verdictQueue) {
        this.rabbit = rabbit;
        this.admin = admin;
        this.json = json;
        this.replyQueue = verdictQueue.getName();
        rabbit.getConnectionFactory().addConnectionListener(new ConnectionListener() {
            @Override
            public void onCreate(@Nullable Connection connection) {}

            @Override
            public void onShutDown(ShutdownSignalException signal) {
                markDown("the connection closed");
            }
        });
    }

    /** False from any failure until a message has been confirmed again. */
    boolean isUp() {
        return up.get();
    }

    void publish(Batch batch) {
        var _ = messages.submit(batch);
    }

    /** Keeps the service from reporting ready until it can sell. */
    @Override
    public void run(ApplicationArguments arguments) throws InterruptedException {
        firstConfirm.await();
    }

    @EventListener(ConnectionBlockedEvent.class)
    void onBlocked() {
        markDown("it blocks publishers");
    }

    @Scheduled(fixedDelay = PROBE_MILLIS)
    void probeWhileDown() {
        if (!isUp()) {
            send(List.of());
        }
    }

    private void send(List<Batch> batches) {
        var properties = new MessageProperties();
        properties.setContentType(MessageProperties.CONTENT_TYPE_JSON);
        properties.setDeliveryMode(MessageDeliveryMode.PERSISTENT);
        properties.setReplyTo(replyQueue);
        var receipt = new CorrelationData();
        try {
            var body = json.writeValueAsBytes(new ClaimMessage(batches));
            rabbit.send("", ClaimQueues.CLAIMS, new Message(body, properties), receipt);
            var confirm = receipt.getFuture()
                    .orTimeout(CONFIRM_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            // A message that reached no queue is confirmed too.
            if (receipt.getReturned() != null) {
                markDown("the queue is missing");
                admin.initialize();
            } else if (confirm.ack()) {
                markUp();
            } else {
                markDown("it refused a message");
            }
        } catch (AmqpException | CompletionException e) {
            markDown(e.toString());
        }
    }

    private void markUp() {
        if (!up.getAndSet(true)) {
            log.info("The broker takes claims");
            firstConfirm.countDown();
        }
    }

    private void markDown(String reason) {
        if (up.getAndSet(false)) {
            log.warn("New claims are refused until the broker is back: {}", reason);
        }
    }
}
