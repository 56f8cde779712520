package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertInStatus;
import static linli.system.order.Buyer.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.audit.Auditor;
import linli.cli.cluster.Cluster;
import linli.system.harness.Merchant;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

/** P9: what a merchant may still change about orders that have been placed. */
@SystemTest
class AmendmentsIT {
    private final Instant today = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final Cluster cluster;
    private final Town town;
    private final Merchant merchant;
    private final Counter counter;
    private final Buyer buyer;

    AmendmentsIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        merchant = town.newMerchant();
        counter = Counter.of(merchant);
        buyer = Buyer.with(5 * PRICE, town);
    }

    @Test
    void aWithdrawalCancelsUnpaidOrdersAndLateClaimsWithoutCountingAgainstTheirBuyers() throws Exception {
        Sale sale = merchant.openSale(3);
        Order paid = buyer.win(sale).paid();
        Buyer other = Buyer.with(PRICE, town);
        Order unpaid = other.win(sale);

        withdrawAndCancel(sale.id());

        assertThat(unpaid.awaitStatus("CANCELLED").steps()).containsExactly("CREATE", "CANCEL_WITHDRAWN");
        awaitRecheck(sale.id());
        assertThat(LateClaim.deliver(cluster, sale, other, null)
                        .awaitStatus("CANCELLED")
                        .steps())
                .containsExactly("CREATE", "CANCEL_WITHDRAWN");
        assertThat(paid.status()).isEqualTo("PAID");
        assertThat(sql("SELECT 1 FROM sale_expiry WHERE voucher_id = " + sale.id()))
                .isBlank();
        sale.awaitCleanAudit(1);
    }

    @Test
    void aWithdrawnOrderCannotBePaidWhileItWaitsForTheJobAndOneOfTheRelistedVoucherCan() {
        long voucher = counter.offer();
        Order early = buyer.buy(voucher);
        holdRecheck(voucher);

        withdrawAndCancel(voucher);
        await("the withdrawal")
                .until(() -> !sql("SELECT 1 FROM voucher_amendment WHERE voucher_id = " + voucher)
                        .isBlank());
        merchant.api().put("/voucher", Map.of("id", voucher, "status", 1)).data();
        Order later = buyer.buy(voucher);

        assertInStatus(early.pay(), "CANCELLED");
        resumeRecheck(voucher);
        assertThat(early.status()).isEqualTo("CANCELLED");
        assertThat(later.paid().status()).isEqualTo("PAID");
    }

    @Test
    void aLaterUseByReachesLiveOrdersAndAnEarlierOneDoesNot() {
        long voucher = counter.offer(Map.of("useBy", day(10).toString()));
        Order unpaid = buyer.buy(voucher);
        Order paid = buyer.buy(voucher).paid();
        Order refunded = buyer.buy(voucher).paid();
        refunded.refund().data();
        Order redeemed = buyer.buy(voucher).paid();
        counter.redeem(redeemed.code()).data();

        setUseBy(voucher, day(30));
        setUseBy(voucher, day(5));
        Order boughtShort = buyer.buy(voucher).paid();
        setUseBy(voucher, day(20));

        awaitUseBy(boughtShort, day(20));
        awaitRecheck(voucher);
        assertThat(List.of(unpaid, paid, refunded, boughtShort))
                .extracting(AmendmentsIT::useBy)
                .containsExactly(day(30), day(30), day(10), day(20));
        assertThat(refunded.status()).isEqualTo("REFUNDED");

        counter.unredeem(redeemed).data();
        awaitUseBy(redeemed, day(30));

        setUseBy(voucher, null);
        await("no useBy").until(() -> !paid.read().has("useBy"));
    }

    @Test
    void aLateClaimGetsTheLaterUseBy() throws Exception {
        Sale sale = merchant.openSale(2, Map.of("useBy", day(10).toString()));
        Order early = buyer.win(sale);
        setUseBy(sale.id(), day(30));
        awaitUseBy(early, day(30));
        awaitRecheck(sale.id());

        Order late = LateClaim.deliver(cluster, sale, Buyer.with(0, town), day(10));

        awaitUseBy(late.awaitStatus("UNPAID"), day(30));
        late.cancel().data();
    }

    @Test
    void anOrderIsNotRefundedForItsOldDateWhileItWaitsForTheJobAndTheAuditSeesADateThatWasTakenBack() {
        long voucher = counter.offer(Map.of("useBy", day(10).toString()));
        Order order = buyer.buy(voucher).paid();
        holdRecheck(voucher);
        setUseBy(voucher, day(30));
        await("the extension")
                .until(() -> !sql("SELECT 1 FROM use_by_extension WHERE voucher_id = " + voucher)
                        .isBlank());
        String update = "UPDATE voucher_order SET use_by = %s WHERE id = " + order.id();

        sql(update.formatted("NOW(3)"));

        awaitUseBy(order, day(30));
        assertThat(order.status()).isEqualTo("PAID");

        resumeRecheck(voucher);
        var auditor = new Auditor(town.admin().api());
        sql(update.formatted("use_by - INTERVAL 1 DAY"));
        try {
            assertThat(auditor.auditMoney().breaches())
                    .singleElement()
                    .asString()
                    .contains(order.id(), "later useBy");
        } finally {
            sql(update.formatted("use_by + INTERVAL 1 DAY"));
        }
    }

    private void withdrawAndCancel(long voucher) {
        merchant.api()
                .post("/voucher/" + voucher + "/withdraw", Map.of("cancelUnpaid", true))
                .data();
    }

    private void setUseBy(long voucher, Instant useBy) {
        var edit = new HashMap<String, Object>(Map.of("id", voucher));
        edit.put("useBy", useBy == null ? null : useBy.toString());
        merchant.api().put("/voucher", edit).data();
    }

    /** Makes the job take the voucher's recheck for one that another instance has reserved. */
    private void holdRecheck(long voucher) {
        sql(
                "INSERT INTO voucher_recheck (voucher_id, requested_at, due_at) VALUES (%d, NOW(6), NOW(3) + INTERVAL 1 MINUTE)"
                        .formatted(voucher));
    }

    private void resumeRecheck(long voucher) {
        sql("UPDATE voucher_recheck SET due_at = NOW(3) WHERE voucher_id = " + voucher);
        awaitRecheck(voucher);
    }

    private void awaitRecheck(long voucher) {
        await("the recheck of voucher " + voucher)
                .until(() -> sql("SELECT 1 FROM voucher_recheck WHERE voucher_id = " + voucher)
                        .isBlank());
    }

    private Instant day(int days) {
        return today.plus(Duration.ofDays(days));
    }

    private String sql(String statements) {
        return cluster.sql("USE linli_order; " + statements);
    }

    private static void awaitUseBy(Order order, Instant useBy) {
        await("the useBy of " + order).until(() -> useBy(order), useBy::equals);
    }

    private static Instant useBy(Order order) {
        return OffsetDateTime.parse(order.read().path("useBy").asString()).toInstant();
    }
}
