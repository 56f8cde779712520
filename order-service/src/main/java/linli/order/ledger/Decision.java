package linli.order.ledger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.common.sale.Terms;
import linli.common.sale.VerdictMessage;

/**
 * What becomes of some claims on one sale, given what MySQL holds. Each claim is decided once, ever: a refused one is
 * stored too, so that a redelivery cannot win what the first delivery lost.
 */
final class Decision {

    /** What an earlier decision on a claim was. */
    record Earlier(long orderId, boolean accepted) {}

    /** Claims to be stored, all with the same terms, price, source and outcome. */
    record NewRows(Terms terms, long price, boolean fromLine, boolean accepted, List<Claim> claims) {}

    /** The version stands for the terms, which can name hundreds of shops and would be slow to compare for each claim. */
    private record Group(int version, long price, boolean fromLine, boolean accepted) {}

    private final Ledger ledger;
    private final Map<Long, Boolean> decided = new HashMap<>();
    private final Map<Long, Long> liveOrderOfBuyer = new HashMap<>();
    private final Map<Group, NewRows> newRows = new LinkedHashMap<>();
    private int taken;

    Decision(Ledger ledger, List<Earlier> earlier, List<Claim> liveOrders) {
        this.ledger = ledger;
        this.taken = ledger.taken();
        earlier.forEach(claim -> decided.put(claim.orderId(), claim.accepted()));
        liveOrders.forEach(order -> liveOrderOfBuyer.put(order.buyer(), order.orderId()));
    }

    VerdictMessage.Verdicts decide(ClaimMessage.Batch batch) {
        var accepted = new ArrayList<Claim>();
        var rejected = new ArrayList<VerdictMessage.Rejection>();
        for (var claim : batch.claims()) {
            if (decided.computeIfAbsent(claim.orderId(), _ -> decideAnew(claim, batch))) {
                accepted.add(claim);
            } else {
                rejected.add(new VerdictMessage.Rejection(claim, liveOrderOfBuyer.get(claim.buyer())));
            }
        }
        return new VerdictMessage.Verdicts(ledger.voucherId(), batch.fromLine(), accepted, rejected);
    }

    private boolean decideAnew(Claim claim, ClaimMessage.Batch batch) {
        boolean accepted =
                taken < ledger.quota() && liveOrderOfBuyer.putIfAbsent(claim.buyer(), claim.orderId()) == null;
        if (accepted) {
            taken++;
        }
        var terms = batch.terms();
        long price = terms.pricedAtMost(batch.maxPrice()).payValue();
        newRows.computeIfAbsent(
                        new Group(terms.version(), price, batch.fromLine(), accepted),
                        _ -> new NewRows(terms, price, batch.fromLine(), accepted, new ArrayList<>()))
                .claims()
                .add(claim);
        return accepted;
    }

    List<NewRows> newRows() {
        return List.copyOf(newRows.values());
    }

    int taken() {
        return taken;
    }

    /** What the sale's row held before these claims. */
    Ledger ledger() {
        return ledger;
    }
}
