package linli.voucher.sale;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import linli.common.sale.ClaimMessage;
import linli.voucher.catalog.Catalog;
import linli.voucher.stock.Journal;
import linli.voucher.stock.SaleFaults;
import linli.voucher.stock.SaleSelection;
import linli.voucher.stock.SaleStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Publishes again the claims that stay in a journal, which closes the gap between Redis's grant and the broker's
 * confirm whichever process died in it. Any instance sweeps every sale, and a claim sent twice is judged once.
 */
@Component
class JournalSweeper {
    private static final Logger log = LoggerFactory.getLogger(JournalSweeper.class);
    private static final int MAX_CLAIMS_A_ROUND = 20_000;
    private static final int MAX_ROUNDS_APART = 16;

    /** Large, since a scan costs one command, and the claims of an instance that died wait for it. */
    private static final int SALES_A_PAGE = 2000;

    /** With more messages than this in the queue, a claim is probably just waiting its turn. */
    private static final int BACKLOG = 8;

    /** A sale's entries at the last scan, how many rounds ago that was, and how many to let pass before the next. */
    private record Scan(Set<Journal.Entry> seen, int waited, int pause) {}

    private final Catalog catalog;
    private final SaleStore store;
    private final Journal journal;
    private final ClaimPublisher publisher;
    private final AmqpAdmin admin;
    private final SaleFaults faults;
    private final SaleSelection selection;
    private final SaleSelection.Rounds rounds;
    private Map<Long, Scan> scans = Map.of();

    JournalSweeper(
            Catalog catalog,
            SaleStore store,
            Journal journal,
            ClaimPublisher publisher,
            AmqpAdmin admin,
            SaleFaults faults,
            SaleSelection selection) {
        this.catalog = catalog;
        this.store = store;
        this.journal = journal;
        this.publisher = publisher;
        this.admin = admin;
        this.faults = faults;
        this.selection = selection;
        this.rounds = selection.rounds(SALES_A_PAGE);
    }

    @Scheduled(fixedDelay = 1000)
    void round() {
        var next = new HashMap<Long, Scan>();
        var inFlight = store.inFlight(rounds.next(scans.keySet())).keySet();
        inFlight.forEach(selection::markActive);
        if (!inFlight.isEmpty() && queueIsMoving()) {
            for (long id : inFlight) {
                faults.isolate(id, () -> next.put(id, sweep(id, scans.getOrDefault(id, new Scan(Set.of(), 0, 0)))));
            }
        }
        scans = next;
    }

    /** Sweeping into a queue that nobody drains would only multiply its backlog. */
    private boolean queueIsMoving() {
        var queue = publisher.isUp() ? admin.getQueueInfo(ClaimMessage.QUEUE) : null;
        return queue != null && queue.getConsumerCount() > 0 && queue.getMessageCount() <= BACKLOG;
    }

    /** A claim is sent again if two scans in a row find it, so no clock is involved. The pause doubles while sweeping does no good. */
    private Scan sweep(long voucherId, Scan scan) {
        if (scan.waited() < scan.pause()) {
            return new Scan(scan.seen(), scan.waited() + 1, scan.pause());
        }
        var entries = journal.first(voucherId, MAX_CLAIMS_A_ROUND);
        var lingering = entries.stream().filter(scan.seen()::contains).toList();
        if (lingering.isEmpty()) {
            return new Scan(Set.copyOf(entries), 0, 0);
        }
        log.info("Publishing {} lingering claims of sale {} again", lingering.size(), voucherId);
        lingering.stream()
                .collect(Collectors.groupingBy(entry -> List.of(entry.version(), entry.source())))
                .values()
                .forEach(alike -> publish(voucherId, alike));
        return new Scan(Set.copyOf(entries), 0, Math.clamp(2L * scan.pause(), 1, MAX_ROUNDS_APART));
    }

    private void publish(long voucherId, List<Journal.Entry> alike) {
        var terms = journal.terms(voucherId, alike.getFirst().version())
                .orElseGet(() -> catalog.get(voucherId).terms());
        var source = alike.getFirst().source();
        alike.stream()
                .map(Journal.Entry::claim)
                .gather(Gatherers.windowFixed(ClaimMessage.Batch.MAX_CLAIMS))
                .forEach(chunk -> publisher.publish(
                        new ClaimMessage.Batch(terms, chunk, source.isWaitlist(), source.maxPrice(), null), false));
    }
}
