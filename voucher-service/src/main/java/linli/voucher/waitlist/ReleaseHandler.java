package linli.voucher.waitlist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import linli.common.broker.GroupEventsBy;
import linli.common.sale.ReleaseApi;
import linli.common.sale.Released;
import linli.common.sql.SqlIdList;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.stock.Journal;
import linli.voucher.stock.Reconciler;
import linli.voucher.stock.SaleFaults;
import linli.voucher.stock.SaleStore;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.web.bind.annotation.RestController;

/** Frees the units of dead orders, and passes them on to whoever waits. They come both by call and by message. */
@RestController
class ReleaseHandler implements ReleaseApi {
    private final Catalog catalog;
    private final WaitlistMapper waiters;
    private final Journal journal;
    private final SaleStore store;
    private final Reconciler reconciler;
    private final Waitlist list;
    private final SaleFaults faults;

    ReleaseHandler(
            Catalog catalog,
            WaitlistMapper waiters,
            Journal journal,
            SaleStore store,
            Reconciler reconciler,
            Waitlist list,
            SaleFaults faults) {
        this.catalog = catalog;
        this.waiters = waiters;
        this.journal = journal;
        this.store = store;
        this.reconciler = reconciler;
        this.list = list;
        this.faults = faults;
    }

    /** If a sale is broken this fails, but only after the other sales have had their releases. */
    @Override
    @RabbitListener(queues = Released.QUEUE)
    @GroupEventsBy("voucherId")
    public void release(List<Released> released) {
        var failures = new ArrayList<RuntimeException>();
        released.stream().collect(Collectors.groupingBy(Released::voucherId)).forEach((voucherId, ofSale) -> {
            try {
                release(catalog.get(voucherId), ofSale);
            } catch (RuntimeException e) {
                if (!faults.reportUnlessOutage(voucherId, e)) {
                    throw e;
                }
                failures.add(e);
            }
        });
        if (!failures.isEmpty()) {
            throw failures.getFirst();
        }
    }

    private void release(Voucher sale, List<Released> released) {
        if (sale.livesInRedis()) {
            forgetServed(sale.id(), released);
            store.release(sale.id(), released);
            faults.isolate(sale.id(), () -> list.serve(sale));
        } else {
            reconciler.recountRetired(sale.id());
        }
    }

    /** A release can overtake a lost verdict, which is what would have taken a served buyer off the list. */
    private void forgetServed(long voucherId, List<Released> released) {
        var served = journal
                .among(voucherId, released.stream().map(Released::claim).toList())
                .stream()
                .filter(entry -> entry.source().isWaitlist())
                .map(entry -> entry.claim().buyer())
                .toList();
        if (!served.isEmpty()) {
            waiters.remove(voucherId, SqlIdList.of(served));
        }
    }
}
