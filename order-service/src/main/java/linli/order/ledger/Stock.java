package linli.order.ledger;

import feign.FeignException;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import linli.common.broker.Outbox;
import linli.common.sale.Claim;
import linli.common.sale.Released;
import linli.common.sql.Numbers;
import linli.order.book.Order;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Gives the units of dead orders back: to the ledger in the order's own transaction, and to Redis after it. */
@Service
public class Stock {
    private static final Logger log = LoggerFactory.getLogger(Stock.class);

    /** A buyer who lets this many orders expire in one sale may not buy in it again, so that nobody can sit on stock. */
    static final int EXPIRIES_TO_BAR = 3;

    private final LedgerMapper ledger;
    private final Outbox outbox;
    private final ReleaseClient vouchers;
    private final JsonMapper json;

    Stock(LedgerMapper ledger, Outbox outbox, ReleaseClient vouchers, JsonMapper json) {
        this.ledger = ledger;
        this.outbox = outbox;
        this.vouchers = vouchers;
        this.json = json;
    }

    /** In the transaction that ends the orders, and before it does: the judge of claims locks the ledger first too. */
    public void release(List<Order> orders, boolean expired) {
        orders.stream()
                .filter(Order::flash)
                .collect(Collectors.groupingBy(
                        Order::voucherId, TreeMap::new, Collectors.mapping(Order::claim, Collectors.toList())))
                .forEach((voucherId, claims) -> {
                    ledger.giveBack(voucherId, claims.size());
                    if (expired) {
                        ledger.countExpiries(voucherId, json.writeValueAsString(claims));
                    }
                    outbox.publish(Released.TOPIC, released(voucherId, claims, expired));
                });
    }

    /**
     * After the commit, for a buyer who is waiting and may want to buy again at once. If this fails, the same news
     * arrives through the outbox.
     */
    public void hurry(Order order) {
        if (!order.flash()) {
            return;
        }
        try {
            vouchers.release(List.of(new Released(order.voucherId(), order.claim(), false)));
        } catch (FeignException e) {
            log.info("The release of order {} is left to the outbox", order.id());
        }
    }

    List<Released> released(long voucherId, List<Claim> claims, boolean mayBeBarred) {
        var barred = mayBeBarred
                ? Set.copyOf(ledger.barredAmong(voucherId, Numbers.of(claims, Claim::buyer), EXPIRIES_TO_BAR))
                : Set.<Long>of();
        return claims.stream()
                .map(claim -> new Released(voucherId, claim, barred.contains(claim.buyer())))
                .toList();
    }
}
