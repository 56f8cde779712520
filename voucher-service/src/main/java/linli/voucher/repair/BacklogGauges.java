package linli.voucher.repair;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Shows the backlog to Prometheus. It is read ahead of time, so that a scrape never waits on a server that is away. */
@Component
class BacklogGauges {
    private final MultiGauge queued = gauge("linli.queue.messages");
    private final MultiGauge outboxLag = gauge("linli.outbox.lag.seconds");
    private final MultiGauge inFlight = gauge("linli.claims.in.flight");
    private final MultiGauge parked = gauge("linli.parked.messages");
    private final MultiGauge unseen = gauge("linli.backlog.unseen");
    private final Backlogs backlogs;

    BacklogGauges(Backlogs backlogs) {
        this.backlogs = backlogs;
    }

    @Scheduled(initialDelay = 10_000, fixedDelay = 10_000)
    void read() {
        var now = backlogs.now();
        var queues = new HashMap<Tags, Long>();
        var lags = new HashMap<Tags, Long>();
        var parts = new HashMap<Tags, Long>();
        if (now.queues() != null) {
            now.queues().forEach(queue -> queues.put(Tags.of("queue", queue.name()), queue.messages()));
        }
        for (var outbox : now.outboxes()) {
            if (outbox.oldestSeconds() != null) {
                lags.put(Tags.of("of", outbox.service()), outbox.oldestSeconds());
            }
            noteIfUnseen(parts, "outbox of " + outbox.service(), outbox.oldestSeconds());
        }
        noteIfUnseen(parts, "queues", now.queues());
        noteIfUnseen(parts, "sales", now.sales());
        noteIfUnseen(parts, "parked messages", now.parked());

        show(queued, queues);
        show(outboxLag, lags);
        show(unseen, parts);
        show(parked, now.parked() == null ? Map.of() : Map.of(Tags.empty(), now.parked()));
        show(inFlight, now.sales() == null ? Map.of() : Map.of(Tags.empty(), totalOf(now.sales())));
    }

    private static long totalOf(List<Backlog.InFlight> sales) {
        return sales.stream().mapToLong(Backlog.InFlight::inFlight).sum();
    }

    private static void noteIfUnseen(Map<Tags, Long> parts, String name, @Nullable Object part) {
        parts.put(Tags.of("part", name), part == null ? 1L : 0L);
    }

    /** A series that is left out goes away, rather than keep its last figure. */
    private static void show(MultiGauge gauge, Map<Tags, Long> figures) {
        var rows = new ArrayList<MultiGauge.Row<?>>();
        figures.forEach((tags, figure) -> rows.add(MultiGauge.Row.of(tags, figure)));
        gauge.register(rows, true);
    }

    private static MultiGauge gauge(String name) {
        return MultiGauge.builder(name).register(Metrics.globalRegistry);
    }
}
