package linli.cli.bench;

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
    ACCOUNTS,
    OTHERS,
    OVERLOAD,
    RUSH,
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
            case ACCOUNTS -> AccountCall.all();
            case OVERLOAD -> List.of(new Overload());
            case OTHERS -> OtherCalls.all();
            case RUSH -> List.of(new Rush());
            case SALE ->
                Stream.of(
                                Stream.of(new SoldOutRush()),
                                CommittedOrders.all(),
                                Stream.of(new LoneBuyer(), new SteadySale(), new AcceptedClaims()))
                        .<Scenario>flatMap(some -> some)
                        .toList();
        };
    }

    /** Its name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
