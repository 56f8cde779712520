package linli.cli.audit;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Locale;

/** The audit of all sales, in id order, and of the money. */
public record AuditReport(List<SaleAudit> sales, MoneyAudit money) {

    /** The table shows every breach and this many sales besides, the newest with orders for choice. */
    private static final int SAMPLE_SIZE = 5;

    public boolean clean() {
        return money.clean() && sales.stream().allMatch(SaleAudit::clean);
    }

    public long liveOrdersOf(long voucherId) {
        return sales.stream()
                .filter(sale -> sale.voucherId() == voucherId)
                .mapToLong(SaleAudit::liveOrders)
                .sum();
    }

    /** A short table and the verdict. */
    public String render() {
        if (sales.isEmpty()) {
            return money.render() + "Audit " + outcome() + ": there are no sales yet.\n";
        }
        var text = new StringBuilder("    Sale       Stock   Remaining   In flight  Live orders\n");
        List<SaleAudit> sample = sales.reversed().stream()
                .sorted(comparing(sale -> sale.liveOrders() == 0))
                .limit(SAMPLE_SIZE)
                .toList();
        for (SaleAudit sale : sales) {
            if (!sale.clean() || sample.contains(sale)) {
                text.append(row(sale));
            }
        }
        return text.append(money.render()).append(verdict()).toString();
    }

    private static String row(SaleAudit sale) {
        return String.format(
                Locale.ROOT,
                "%8d %,11d %,11d %,11d %,12d  %s\n",
                sale.voucherId(),
                sale.stock(),
                sale.remaining(),
                sale.inFlight(),
                sale.liveOrders(),
                sale.clean() ? "ok" : "BREACH: " + String.join("; ", sale.faults()));
    }

    private String outcome() {
        return clean() ? "clean" : "FAILED";
    }

    private String verdict() {
        long breached = sales.stream().filter(sale -> !sale.clean()).count();
        long orders = sales.stream().mapToLong(SaleAudit::liveOrders).sum();
        return String.format(
                Locale.ROOT,
                "Audit %s: %,d of %,d sales balance, with %,d live orders%s.\n",
                outcome(),
                sales.size() - breached,
                sales.size(),
                orders,
                money.clean() ? "" : "; the money does not");
    }
}
