package linli.system.drill;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import linli.system.harness.Eventually;
import linli.system.harness.Servers;

/** A second consumer of the sale's queues, which gets every other message and sends it on late. */
final class Meddler {
    private static final List<String> QUEUES = List.of("linli.claims", "linli.released", "linli.shop-sales");

    private Meddler() {}

    /** Each message goes on at once, and twice more in the end, when its order may be long dead. */
    static void duplicate(Drill drill) throws Exception {
        meddle(drill, true);
    }

    /** Messages are held back while later ones overtake them, and then go on shuffled. */
    static void reorder(Drill drill) throws Exception {
        meddle(drill, false);
    }

    private static void meddle(Drill drill, boolean passOn) throws Exception {
        var taken = new CopyOnWriteArrayList<Delivery>();
        try (var broker = Servers.broker(drill.cluster());
                Channel channel = broker.createChannel()) {
            channel.basicQos(1000);
            channel.confirmSelect();
            for (String queue : QUEUES) {
                channel.basicConsume(
                        queue,
                        false,
                        queue,
                        (_, delivery) -> {
                            taken.add(delivery);
                            if (passOn) {
                                channel.basicReject(delivery.getEnvelope().getDeliveryTag(), true);
                            }
                        },
                        _ -> {});
            }
            drill.goOnFor(Faults.aWhile(drill));
            Eventually.await("a message of each queue")
                    .until(() -> taken.stream()
                                    .map(delivery -> delivery.getEnvelope().getRoutingKey())
                                    .distinct()
                                    .count()
                            == QUEUES.size());
            for (String queue : QUEUES) {
                channel.basicCancel(queue);
            }

            var late = new ArrayList<>(taken);
            if (passOn) {
                late.addAll(taken);
            }
            Collections.shuffle(late, drill.random());
            for (Delivery delivery : late) {
                channel.basicPublish(
                        "", delivery.getEnvelope().getRoutingKey(), delivery.getProperties(), delivery.getBody());
            }
            channel.waitForConfirmsOrDie();
            if (!passOn) {
                for (Delivery delivery : late) {
                    channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
                }
            }
        }
    }
}
