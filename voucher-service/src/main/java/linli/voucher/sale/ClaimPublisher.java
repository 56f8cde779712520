package linli.voucher.sale;

import com.rabbitmq.client.ShutdownSignalException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import linli.common.batch.GroupCommit;
import linli.common.broker.ConfirmedSender;
import linli.common.sale.ClaimMessage;
import linli.common.sale.ClaimMessage.Batch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.core.AnonymousQueue;
import org.springframework.amqp.rabbit.connection.Connection;
import org.springframework.amqp.rabbit.connection.ConnectionBlockedEvent;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.connection.ConnectionListener;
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
    private static final long PROBE_MILLIS = 250;

    private final GroupCommit<Batch, Batch> messages =
            new GroupCommit<>(new GroupCommit.Limits(64, 10_000, Duration.ofSeconds(2)), batches -> {
                send(batches);
                return batches;
            });
    private final CountDownLatch firstConfirm = new CountDownLatch(1);
    private final AtomicBoolean up = new AtomicBoolean();
    private final ConfirmedSender sender;
    private final JsonMapper json;
    private final String replyQueue;

    ClaimPublisher(ConfirmedSender sender, ConnectionFactory broker, JsonMapper json, AnonymousQueue verdictQueue) {
        this.sender = sender;
        this.json = json;
        this.replyQueue = verdictQueue.getName();
        broker.addConnectionListener(new ConnectionListener() {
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
        try {
            sender.send(ClaimMessage.QUEUE, json.writeValueAsBytes(new ClaimMessage(batches)), replyQueue);
            markUp();
        } catch (AmqpException e) {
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
