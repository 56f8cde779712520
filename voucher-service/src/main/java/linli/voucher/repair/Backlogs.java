package linli.voucher.repair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import linli.common.broker.BacklogApi;
import linli.common.follow.FollowCounts;
import linli.common.sale.ClaimMessage;
import linli.common.sale.Released;
import linli.common.sale.TurnCame;
import linli.common.sale.UnpaidOrdersWithdrawn;
import linli.common.sale.UseByExtended;
import linli.common.shop.ShopSales;
import linli.common.shop.ShopState;
import linli.common.user.MerchantRoleRemoved;
import linli.common.user.UserSummaryChanged;
import linli.voucher.stock.SaleSelection;
import linli.voucher.stock.SaleStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.cloud.openfeign.FeignClientBuilder;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Service;

@Service
class Backlogs {
    private static final Logger log = LoggerFactory.getLogger(Backlogs.class);
    private static final List<String> SERVICES =
            List.of("user-service", "shop-service", "voucher-service", "order-service", "feed-service");

    /** These are shown even while their consumer is away and cannot name them, which is when they fill. */
    private static final List<String> BETWEEN_SERVICES = List.of(
            ClaimMessage.QUEUE,
            Released.QUEUE,
            ShopSales.QUEUE,
            ShopState.VOUCHER_QUEUE,
            ShopState.ORDER_QUEUE,
            ShopState.USER_QUEUE,
            MerchantRoleRemoved.QUEUE,
            TurnCame.QUEUE,
            UseByExtended.QUEUE,
            UnpaidOrdersWithdrawn.QUEUE,
            UserSummaryChanged.QUEUE,
            FollowCounts.QUEUE);

    /** For each of two steps, so that the answer comes within the gateway's five seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** Beyond these, a sale with claims in flight is seen because the sweeper keeps it active. */
    private static final int SALES_A_PAGE = 2000;

    private final Map<String, BacklogApi> clients = new ConcurrentHashMap<>();
    private final FeignClientBuilder feign;
    private final AmqpAdmin broker;
    private final SaleSelection.Rounds sales;
    private final SaleStore store;
    private final ParkedMapper parked;

    Backlogs(
            ApplicationContext context,
            AmqpAdmin broker,
            SaleSelection selection,
            SaleStore store,
            ParkedMapper parked) {
        this.feign = new FeignClientBuilder(context);
        this.broker = broker;
        this.sales = selection.rounds(SALES_A_PAGE);
        this.store = store;
        this.parked = parked;
    }

    Backlog now() {
        var inFlight = tryToRead(this::salesInFlight);
        var parkedCount = tryToRead(parked::count);
        var shares = new LinkedHashMap<String, CompletableFuture<Optional<BacklogApi.Share>>>();
        SERVICES.forEach(
                service -> shares.put(service, tryToRead(() -> clientOf(service).backlog())));

        var names = new TreeSet<>(BETWEEN_SERVICES);
        var outboxes = new ArrayList<Backlog.Unsent>();
        shares.forEach((service, answer) -> {
            var share = answer.join();
            share.ifPresent(it -> names.addAll(it.queues()));
            outboxes.add(share.map(it -> new Backlog.Unsent(service, it.outboxRows(), it.oldestSeconds()))
                    .orElseGet(() -> new Backlog.Unsent(service, null, null)));
        });
        var queues = tryToRead(() -> queuesOf(names));
        return new Backlog(
                queues.join().orElse(null),
                outboxes,
                inFlight.join().orElse(null),
                parkedCount.join().orElse(null));
    }

    private BacklogApi clientOf(String service) {
        return clients.computeIfAbsent(
                service, _ -> feign.forType(BacklogApi.class, service).build());
    }

    private List<Backlog.Queued> queuesOf(Set<String> names) {
        return names.stream()
                .flatMap(name -> Stream.ofNullable(broker.getQueueInfo(name)))
                .map(queue -> new Backlog.Queued(queue.getName(), queue.getMessageCount(), queue.getConsumerCount()))
                .toList();
    }

    private List<Backlog.InFlight> salesInFlight() {
        return store.inFlight(sales.next()).entrySet().stream()
                .map(sale -> new Backlog.InFlight(sale.getKey(), sale.getValue()))
                .toList();
    }

    private static <T> CompletableFuture<Optional<T>> tryToRead(Supplier<T> part) {
        return CompletableFuture.supplyAsync(() -> Optional.of(part.get()), Thread::startVirtualThread)
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> {
                    log.warn("A part of the backlog cannot be seen: {}", failure.toString());
                    return Optional.empty();
                });
    }
}
