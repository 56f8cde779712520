package linli.order.ledger;

import java.time.Clock;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.broker.Outbox;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage.Batch;
import linli.common.sale.Terms;
import linli.common.sale.TurnCame;
import linli.common.sale.VerdictMessage.Verdicts;
import linli.common.sql.SqlIdList;
import linli.order.ledger.LedgerMapper.Found;
import linli.order.ledger.LedgerMapper.OnSale;
import linli.order.orders.NewOrders;
import linli.order.orders.OrderCounts;
import linli.order.orders.Status;
import linli.order.terms.StoredTerms;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Turns claims into orders. Safety rests here and nowhere in Redis: judging a claim twice changes nothing. */
@Service
class Judge {
    private final LedgerMapper ledger;
    private final NewOrders orders;
    private final StoredTerms storedTerms;
    private final OrderCounts counts;
    private final Outbox outbox;
    private final Clock clock;
    private final JsonMapper json;

    Judge(
            LedgerMapper ledger,
            NewOrders orders,
            StoredTerms storedTerms,
            OrderCounts counts,
            Outbox outbox,
            Clock clock,
            JsonMapper json) {
        this.orders = orders;
        this.storedTerms = storedTerms;
        this.counts = counts;
        this.outbox = outbox;
        this.clock = clock;
        this.ledger = ledger;
        this.json = json;
    }

    /**
     * One transaction of seven statements, however many sales there are, and more only for new terms, refused claims or waiting buyers.
     * Returns the verdicts of each batch, in order.
     */
    @Transactional
    List<Verdicts> judge(List<Batch> batches) {
        var decisions = begin(batches);
        var verdicts = batches.stream()
                .map(batch ->
                        Objects.requireNonNull(decisions.get(saleOf(batch))).decide(batch))
                .toList();
        store(decisions);
        return verdicts;
    }

    private Map<Long, Decision> begin(List<Batch> batches) {
        // Sales are locked in the order of their ids, so two judges cannot deadlock.
        var bySale = batches.stream().collect(Collectors.groupingBy(Judge::saleOf, TreeMap::new, Collectors.toList()));
        ledger.lockAndUpdateQuotas(SqlIdList.tuples(bySale.values(), Judge::newestTermsOf));
        var claims = json.writeValueAsString(batches.stream()
                .map(batch -> new OnSale(saleOf(batch), batch.claims()))
                .toList());
        var earlier = bySale(ledger.earlierDecisions(claims), it -> new Decision.Earlier(it.orderId(), it.accepted()));
        var live = bySale(ledger.liveOrdersOfBuyers(claims), it -> new Claim(it.orderId(), it.buyer()));
        return ledger.read(SqlIdList.of(bySale.keySet())).stream()
                .collect(Collectors.toMap(
                        Ledger::voucherId,
                        row -> new Decision(
                                row,
                                earlier.getOrDefault(row.voucherId(), List.of()),
                                live.getOrDefault(row.voucherId(), List.of()))));
    }

    private void store(Map<Long, Decision> decisions) {
        decisions.values().forEach(this::storeTerms);
        var newRows =
                decisions.values().stream().flatMap(it -> it.newRows().stream()).toList();
        orders.insert(newRows.stream()
                .map(it -> NewOrders.Group.of(
                        it.terms().pricedAtMost(it.price()),
                        true,
                        it.accepted() ? Status.UNPAID : Status.FAILED,
                        it.claims()))
                .toList());
        newRows.stream()
                .filter(it -> it.price() < it.terms().payValue())
                .forEach(it -> ledger.insertWaiterPrices(
                        SqlIdList.tuples(it.claims(), claim -> new long[] {claim.orderId(), it.price()})));
        newRows.stream()
                .filter(it -> it.accepted() && it.fromLine())
                .forEach(it -> publishTurnCame(it.terms(), it.claims()));
        newRows.stream()
                .filter(it -> !it.accepted())
                .forEach(it -> counts.created(it.terms().voucherId(), Status.FAILED, it.claims()));
        ledger.take(SqlIdList.rows(decisions.values(), it ->
                new long[] {it.ledger().voucherId(), it.taken() - it.ledger().taken()}));
    }

    private void storeTerms(Decision decision) {
        decision.newRows().stream()
                .map(Decision.NewRows::terms)
                .filter(terms -> !Objects.equals(
                        StoredTerms.versionOf(terms), decision.ledger().termsUsedToday()))
                .forEach(storedTerms::use);
    }

    private void publishTurnCame(Terms terms, List<Claim> claims) {
        var usual = clock.instant().plusSeconds(terms.payWithinSeconds());
        var payBefore = terms.useBy() != null && terms.useBy().isBefore(usual) ? terms.useBy() : usual;
        outbox.publish(
                TurnCame.QUEUE,
                claims.stream()
                        .map(it -> new TurnCame(it.orderId(), it.buyer(), terms.title(), payBefore))
                        .toList());
    }

    private static long[] newestTermsOf(List<Batch> ofSale) {
        var terms =
                Collections.max(ofSale.stream().map(Batch::terms).toList(), Comparator.comparingInt(Terms::version));
        return new long[] {terms.voucherId(), terms.version(), terms.quota()};
    }

    private static <T> Map<Long, List<T>> bySale(List<Found> orders, Function<Found, T> view) {
        return orders.stream()
                .collect(Collectors.groupingBy(Found::voucherId, Collectors.mapping(view, Collectors.toList())));
    }

    private static long saleOf(Batch batch) {
        return batch.terms().voucherId();
    }
}
