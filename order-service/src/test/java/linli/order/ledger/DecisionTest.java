package linli.order.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage.Batch;
import linli.common.sale.Terms;
import linli.common.sale.VerdictMessage.Rejection;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DecisionTest {
    private static final long SALE = 1;
    private static final int BUYERS = 8;

    /** The model judges one claim at a time: the first claims of the first buyers win, up to the quota. */
    @Property(seed = "1")
    void howeverClaimsAreBatchedAndRepeatedTheFirstBuyersWinOnce(
            @ForAll @IntRange(max = BUYERS + 1) int quota,
            @ForAll("transactions") List<List<List<Claim>>> transactions) {
        var arrivals = transactions.stream()
                .flatMap(List::stream)
                .flatMap(List::stream)
                .distinct()
                .toList();
        var seenBuyers = new HashSet<Long>();
        var winners = arrivals.stream()
                .filter(claim -> seenBuyers.add(claim.buyer()))
                .limit(quota)
                .toList();
        var stored = new ArrayList<Claim>();
        var live = new ArrayList<Claim>();

        for (var batches : transactions) {
            var earlier = stored.stream()
                    .map(claim -> new Decision.Earlier(claim.orderId(), live.contains(claim)))
                    .toList();
            var decision = new Decision(new Ledger(SALE, quota, live.size(), null), earlier, live);
            for (var claims : batches) {
                var verdicts = decision.decide(new Batch(terms(1, quota), claims, false, null, null));
                assertThat(verdicts.accepted())
                        .isEqualTo(claims.stream().filter(winners::contains).toList());
                assertThat(verdicts.rejected())
                        .isEqualTo(claims.stream()
                                .filter(claim -> !winners.contains(claim))
                                .map(claim -> new Rejection(claim, orderOf(claim.buyer(), winners)))
                                .toList());
            }
            decision.newRows().forEach(rows -> stored.addAll(rows.claims()));
            decision.newRows().stream().filter(Decision.NewRows::accepted).forEach(rows -> live.addAll(rows.claims()));
            assertThat(decision.taken()).isEqualTo(live.size());
        }

        assertThat(stored).containsExactlyInAnyOrderElementsOf(arrivals);
        assertThat(live).isEqualTo(winners);
    }

    @Test
    void aRefusedClaimStaysRefusedWhenItComesAgainAfterAUnitWasFreed() {
        var claim = new Claim(10, 1);
        var decision = new Decision(new Ledger(SALE, 1, 0, null), List.of(new Decision.Earlier(10, false)), List.of());

        var verdicts = decision.decide(new Batch(terms(1, 1), List.of(claim), false, null, null));

        assertThat(verdicts.rejected()).containsExactly(new Rejection(claim, null));
        assertThat(decision.newRows()).isEmpty();
        assertThat(decision.taken()).isZero();
    }

    @Test
    void eachOrderKeepsItsOwnTermsAndSourceWhileTheLedgersQuotaCounts() {
        var decision = new Decision(new Ledger(SALE, 2, 0, null), List.of(), List.of());
        var newer = new Batch(terms(2, 2), List.of(new Claim(11, 2)), true, null, null);
        var older = new Batch(terms(1, 1), List.of(new Claim(10, 1)), false, null, null);

        decision.decide(newer);
        decision.decide(older);

        assertThat(decision.newRows())
                .containsExactly(
                        new Decision.NewRows(newer.terms(), 200, true, true, newer.claims()),
                        new Decision.NewRows(older.terms(), 100, false, true, older.claims()));
    }

    @Test
    void aWaiterPaysTheLowerOfThePresentPriceAndTheOneAtWhichTheyJoined() {
        var decision = new Decision(new Ledger(SALE, 2, 0, null), List.of(), List.of());

        decision.decide(new Batch(terms(2, 2), List.of(new Claim(10, 1)), true, 70L, null));
        decision.decide(new Batch(terms(2, 2), List.of(new Claim(11, 2)), true, 990L, null));

        assertThat(decision.newRows()).extracting(Decision.NewRows::price).containsExactly(70L, 200L);
        assertThat(decision.newRows()).extracting(Decision.NewRows::terms).containsOnly(terms(2, 2));
    }

    /** Few ids and fewer buyers, so that both repeat. */
    @Provide
    Arbitrary<List<List<List<Claim>>>> transactions() {
        var claims = Arbitraries.longs().between(1, 3 * BUYERS).map(id -> new Claim(id, id % BUYERS));
        return claims.list()
                .ofMinSize(1)
                .ofMaxSize(5)
                .list()
                .ofMaxSize(3)
                .list()
                .ofMaxSize(5);
    }

    private static Long orderOf(long buyer, List<Claim> winners) {
        return winners.stream()
                .filter(claim -> claim.buyer() == buyer)
                .map(Claim::orderId)
                .findAny()
                .orElse(null);
    }

    private static Terms terms(int version, int quota) {
        return new Terms(
                SALE, version, 1, "代金券", 100L * version, quota, 900, null, 200L, null, null, null, null, null, null);
    }
}
