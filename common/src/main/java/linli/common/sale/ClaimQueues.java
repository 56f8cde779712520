package linli.common.sale;

import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.core.QueueBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Both ends declare the queues, so that either may start first. */
@Configuration(proxyBeanMethods = false)
public class ClaimQueues {
    public static final String CLAIMS = "linli.claims";

    /** Messages that can never succeed, kept for an operator. */
    public static final String PARKED = "linli.claims.parked";

    private static final int MAX_BACKLOG_BYTES = 256 << 20;

    @Bean
    Declarables claimQueueDeclarations() {
        return new Declarables(
                QueueBuilder.durable(PARKED).quorum().build(),
                QueueBuilder.durable(CLAIMS)
                        .quorum()
                        .maxLengthBytes(MAX_BACKLOG_BYTES)
                        .overflow(QueueBuilder.Overflow.rejectPublish)
                        .deadLetterExchange("")
                        .deadLetterRoutingKey(PARKED)
                        .withArgument("x-dead-letter-strategy", "at-least-once")
                        .build());
    }
}
