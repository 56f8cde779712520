package linli.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Scenarios that run together. Accepted claims come last of all, since they leave a peer with a backlog. */
enum Suite {
    SHOPS,
    MILLION_SHOPS,
    POSTS,
    MILLION_POSTS,
    ORDERS,
    MERCHANTS,
    ACCOUNTS,
    OTHERS,
    OVERLOAD,
    RUSH,
    COLD,
    SALE;

    /** In running order. */
    List<Scenario> scenarios() {
        return switch (this) {
            case SHOPS ->
                Stream.concat(ShopReads.inACity().stream(), ShopWrites.all()).toList();
            case MILLION_SHOPS -> ShopReads.inAMetropolis();
            case POSTS -> PostCalls.all();
            case MILLION_POSTS -> PostCalls.amongAMillion();
            case ORDERS ->
                List.of(
                        new OrderList("list-10k", 10_000),
                        new OrderList("list-1m", 1_000_000),
                        new WalletPayments(),
                        new MassExpiry());
            case MERCHANTS -> List.of(new Redemptions(), new ShopClosure());
            case ACCOUNTS -> AccountCall.all();
            case OVERLOAD -> List.of(new Overload());
            case OTHERS -> OtherCalls.all();
            case COLD -> List.of(new ColdSale());
            case RUSH -> List.of(new Rush());
            case SALE ->
                List.of(
                        new SoldOutRush(),
                        new CommittedOrders("committed-async", "Orders committed, respond-async", true, 1),
                        new CommittedOrders("committed", "Orders committed, buyers waiting", false, 1),
                        new LoneBuyer(),
                        new SteadySale(),
                        new CommittedOrders("committed-100", "Orders committed in 100 sales, respond-async", true, 100),
                        new AcceptedClaims());
        };
    }

    /** Its name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
