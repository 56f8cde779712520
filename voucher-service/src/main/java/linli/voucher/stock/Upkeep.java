package linli.voucher.stock;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import linli.common.cache.Rollbacks;
import linli.common.sale.LedgerApi;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Compares every sale in Redis with MySQL, by counts alone, and retires those that are long over. */
@Component
class Upkeep {
    /** Until then a holder who asks again still learns of the order. */
    private static final Duration RETIRE_AFTER = Duration.ofDays(2);

    private static final int SALES_A_QUESTION = 200;

    private record Look(Voucher sale, Level level) {}

    private final Catalog catalog;
    private final SaleStore store;
    private final LedgerClient ledger;
    private final Reconciler reconciler;
    private final Loader loader;
    private final Clock clock;

    /** Sales that disagreed in the last round. A busy one often does for a moment, so it takes two rounds in a row. */
    private Set<Long> suspects = Set.of();

    Upkeep(
            Catalog catalog,
            SaleStore store,
            LedgerClient ledger,
            Reconciler reconciler,
            Loader loader,
            Clock clock,
            Rollbacks rollbacks) {
        this.catalog = catalog;
        this.store = store;
        this.ledger = ledger;
        this.reconciler = reconciler;
        this.loader = loader;
        this.clock = clock;
        rollbacks.mendWith("sales", this::mendAll);
    }

    @Scheduled(fixedDelay = 1000)
    void round() {
        // All of them before order-service is asked, since a withdrawal must take effect while that is down too.
        var looks = new ArrayList<Look>();
        store.forEachSale(catalog.unretiredSales(), (sale, level) -> {
            reviseIfOld(sale, level);
            looks.add(new Look(sale, level));
        });
        var disagreeing = new HashSet<Long>();
        looks.stream().gather(Gatherers.windowFixed(SALES_A_QUESTION)).forEach(some -> compare(some, disagreeing));
        suspects = disagreeing;
    }

    /** An older Redis can be wrong in ways that no count shows, such as who is barred. Prices and quotas come first. */
    private void mendAll() {
        store.forEachSale(catalog.unretiredSales(), this::reviseIfOld);
        // One that is long over may be retired meanwhile, and would then be loaded again for good.
        catalog.unretiredSales()
                .flatMap(List::stream)
                .filter(sale -> !isLongOver(sale))
                .forEach(reconciler::reconcile);
    }

    private void reviseIfOld(Voucher sale, Level level) {
        if (level.isLoaded() && level.version() < sale.version()) {
            store.revise(sale);
        }
    }

    private void compare(List<Look> looks, Set<Long> disagreeing) {
        var taken = ledger.taken(looks.stream().map(look -> look.sale().id()).toList()).stream()
                .collect(Collectors.toMap(LedgerApi.Taken::voucherId, LedgerApi.Taken::units));
        ToIntFunction<Look> liveOrders = look -> taken.getOrDefault(look.sale().id(), 0);
        // A sale that is at rest, as most are, needs no second look.
        var open = looks.stream()
                .filter(look -> isLongOver(look.sale())
                        || !look.level().isLoaded()
                        || !look.level().agreesWith(liveOrders.applyAsInt(look), look.level()))
                .toList();
        var after = store.levels(open.stream().map(Look::sale).toList()).iterator();
        for (var look : open) {
            var sale = look.sale();
            var level = after.next();
            if (!level.isLoaded()) {
                loader.awaitLoad(sale.id());
            } else if (look.level().agreesWith(liveOrders.applyAsInt(look), level)) {
                retireIfOver(sale, level);
            } else if (suspects.contains(sale.id())) {
                loader.awaitLoad(sale.id());
            } else {
                disagreeing.add(sale.id());
            }
        }
    }

    private void retireIfOver(Voucher sale, Level level) {
        if (isLongOver(sale) && level.inFlight() == 0 && catalog.retire(sale, level.remainingOf(sale))) {
            store.remove(sale.id());
        }
    }

    private boolean isLongOver(Voucher sale) {
        return sale.closesAt().plus(RETIRE_AFTER).isBefore(clock.instant());
    }
}
