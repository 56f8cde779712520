package linli.order.ledger;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import linli.common.batch.GroupCommit;
import linli.common.cluster.ThrottledLog;
import linli.common.sale.VerdictMessage;
import linli.common.sale.VerdictMessage.Verdicts;
import org.jspecify.annotations.Nullable;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageDeliveryMode;
import org.springframework.amqp.core.MessageProperties;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Replies with verdicts, apart from the judge so that a blocked broker cannot stop it. A reply may be lost: its claims
 * stay in the journal, are sent again, and get the same verdicts.
 */
@Component
class VerdictSender {

    private record Addressed(String queue, List<Verdicts> verdicts) {}

    private final GroupCommit<Addressed, Addressed> replies =
            new GroupCommit<>(new GroupCommit.Limits(32, 1000, Duration.ofSeconds(5)), this::sendAll);
    private final ThrottledLog log = new ThrottledLog(VerdictSender.class);
    private final RabbitTemplate rabbit;
    private final JsonMapper json;

    VerdictSender(RabbitTemplate rabbit, JsonMapper json) {
        this.rabbit = rabbit;
        this.json = json;
    }

    void send(@Nullable String queue, List<Verdicts> verdicts) {
        if (queue != null && !verdicts.isEmpty()) {
            var _ = replies.submit(new Addressed(queue, verdicts));
        }
    }

    private List<Addressed> sendAll(List<Addressed> waiting) {
        waiting.stream()
                .collect(Collectors.groupingBy(
                        Addressed::queue, Collectors.flatMapping(it -> it.verdicts().stream(), Collectors.toList())))
                .forEach(this::publish);
        return waiting;
    }

    private void publish(String queue, List<Verdicts> verdicts) {
        var properties = new MessageProperties();
        properties.setContentType(MessageProperties.CONTENT_TYPE_JSON);
        properties.setDeliveryMode(MessageDeliveryMode.NON_PERSISTENT);
        try {
            rabbit.send("", queue, new Message(json.writeValueAsBytes(new VerdictMessage(verdicts)), properties));
        } catch (AmqpException e) {
            log.warn("Verdicts were not sent: {}", e.toString());
        }
    }
}
