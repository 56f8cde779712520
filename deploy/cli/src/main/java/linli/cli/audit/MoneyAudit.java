package linli.cli.audit;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Wallets checked against their ledger, and orders against their payments and refunds. */
public record MoneyAudit(long wallets, long orders, List<String> breaches) {

    public boolean clean() {
        return breaches.isEmpty();
    }

    String render() {
        return String.format(
                        Locale.ROOT,
                        "Money of %,d wallets and %,d orders: %s\n",
                        wallets,
                        orders,
                        clean() ? "ok" : "does not balance")
                + breaches.stream().map(breach -> "  BREACH: " + breach + "\n").collect(Collectors.joining());
    }
}
