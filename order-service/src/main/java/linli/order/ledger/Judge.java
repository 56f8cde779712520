package linli.order.ledger;

import java.time.Clock;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import linli.common.broker.Outbox;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage.Batch;
import linli.common.sale.Terms;
import linli.common.sale.TurnCame;
import linli.common.sale.VerdictMessage.Verdicts;
import linli.order.book.NewOrders;
import linli.order.book.Status;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Turns claims into orders. Safety rests here and nowhere in Redis: judging a claim twice changes nothing. */
@Service
class Judge {
    private final LedgerMapper ledger;
    private final NewOrders orders;
    private final Outbox outbox;
    private final Clock clock;
    private final JsonMapper json;

    Judge(LedgerMapper ledger, NewOrders orders, Outbox outbox, Clock clock, JsonMapper json) {
        this.orders = orders;
        this.outbox = outbox;
        this.clock = clock;
        this.ledger = ledger;
        this.json = json;
    }

    /** One transaction. Returns the verdicts of each batch, in order. */
    @Transactional
    List<Verdicts> judge(List<Batch> batches) {
        // Sales are locked in the order of their ids, so two judges cannot deadlock.
        var bySale = batches.stream().collect(Collectors.groupingBy(Judge::saleOf, TreeMap::new, Collectors.toList()));
        var decisions = new HashMap<Long, Decision>();
        bySale.forEach((voucherId, ofSale) -> decisions.put(voucherId, begin(voucherId, ofSale)));
        var verdicts = batches.stream()
                .map(batch ->
                        Objects.requireNonNull(decisions.get(saleOf(batch))).decide(batch))
                .toList();
        decisions.forEach(this::store);
        return verdicts;
    }

    private Decision begin(long voucherId, List<Batch> batches) {
        var newest =
                Collections.max(batches.stream().map(Batch::terms).toList(), Comparator.comparingInt(Terms::version));
        var row = ledger.lock(voucherId);
        if (row == null || row.version() < newest.version()) {
            ledger.adopt(newest);
            row = Objects.requireNonNull(ledger.lock(voucherId));
        }
        var claims = json.writeValueAsString(
                batches.stream().flatMap(batch -> batch.claims().stream()).toList());
        return new Decision(row, ledger.earlierDecisions(claims), ledger.liveOrdersOfBuyers(voucherId, claims));
    }

    private void store(long voucherId, Decision decision) {
        for (var rows : decision.newRows()) {
            orders.insert(rows.terms(), true, rows.accepted() ? Status.UNPAID : Status.FAILED, rows.claims());
            if (rows.accepted() && rows.fromLine()) {
                tell(rows.terms(), rows.claims());
            }
        }
        ledger.setTaken(voucherId, decision.taken());
    }

    private void tell(Terms terms, List<Claim> claims) {
        var payBefore = clock.instant().plusSeconds(terms.payWithinSeconds());
        outbox.publish(
                TurnCame.TOPIC,
                claims.stream()
                        .map(it -> new TurnCame(it.orderId(), it.buyer(), terms.title(), payBefore))
                        .toList());
    }

    private static long saleOf(Batch batch) {
        return batch.terms().voucherId();
    }
}
