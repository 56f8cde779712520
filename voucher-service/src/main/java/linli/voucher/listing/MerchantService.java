package linli.voucher.listing;

import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.batch.KeyedLock;
import linli.common.cluster.Outages;
import linli.common.idempotency.Idempotency;
import linli.common.web.Edit;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Quotas;
import linli.voucher.catalog.ShopAccess;
import linli.voucher.catalog.Voucher;
import linli.voucher.catalog.VoucherChange;
import linli.voucher.catalog.VoucherCreator;
import linli.voucher.catalog.VoucherEditor;
import linli.voucher.catalog.VoucherForm;
import linli.voucher.stock.SaleFaults;
import linli.voucher.stock.SaleStore;
import linli.voucher.stock.StockReduction;
import linli.voucher.waitlist.Waitlist;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/**
 * What a merchant does with vouchers. Every change commits in MySQL, and then reaches Redis before the reply. If Redis
 * is away, {@code SaleDriftJob} brings the change there later.
 */
@Service
class MerchantService {
    private static final Logger log = LoggerFactory.getLogger(MerchantService.class);

    /** A change of a sale's stock would make a reduction that is under way fail, so they take turns. */
    private final KeyedLock<Long> stockChanges = new KeyedLock<>();

    private final Catalog catalog;
    private final VoucherCreator creator;
    private final VoucherEditor editor;
    private final Quotas quotas;
    private final StockReduction reduction;
    private final ShopAccess access;
    private final SaleStore store;
    private final Waitlist waitlist;
    private final VoucherViews views;
    private final SaleFaults faults;
    private final Idempotency idempotency;

    MerchantService(
            Catalog catalog,
            VoucherCreator creator,
            VoucherEditor editor,
            Quotas quotas,
            StockReduction reduction,
            ShopAccess access,
            SaleStore store,
            Waitlist waitlist,
            VoucherViews views,
            SaleFaults faults,
            Idempotency idempotency) {
        this.catalog = catalog;
        this.creator = creator;
        this.editor = editor;
        this.quotas = quotas;
        this.reduction = reduction;
        this.access = access;
        this.store = store;
        this.waitlist = waitlist;
        this.views = views;
        this.faults = faults;
        this.idempotency = idempotency;
    }

    List<MerchantVoucherView> ofShop(Caller caller, long shopId, Page page) {
        access.checkManager(caller, shopId);
        return views.show(catalog.ofShop(shopId, page), MerchantVoucherView::of);
    }

    MerchantVoucherView get(Caller caller, long voucherId) {
        return viewOf(catalog.managedBy(caller, voucherId));
    }

    long create(Caller caller, VoucherForm form, boolean flash) {
        var created = creator.create(caller, form, flash);
        // A repeated request must not open the sale: it may have holders by now, which only the reconciler loads.
        if (flash && created.isNew()) {
            tryRedis(created.voucher(), () -> store.open(created.voucher()));
        }
        return created.voucher().id();
    }

    void edit(Caller caller, Edit<VoucherChange> edit) {
        var voucher = catalog.managedBy(caller, edit.form().id());
        edit.checkReadOnlyFields(() -> viewOf(voucher));
        editor.edit(caller, voucher, edit);
        copyToRedis(voucher.id());
    }

    void restock(Caller caller, long voucherId, int units, @Nullable String reason) {
        catalog.managedBy(caller, voucherId).mustBeFlash();
        var request = "restock " + voucherId + " by " + units;
        stockChanges.run(voucherId, () -> {
            if (units > 0) {
                idempotency.once(request, () -> quotas.raise(voucherId, units));
            } else {
                reduction.lower(voucherId, -units, request);
            }
        });
        log.info(
                "User {} changed the stock of sale {} by {}. Reason: {}",
                caller.id(),
                voucherId,
                units,
                Objects.toString(reason, "none"));
        copyToRedis(voucherId);
    }

    /** Once for a key, so that a late repeat cannot cancel the orders of a voucher that has been listed again. */
    void withdraw(Caller caller, long voucherId, boolean cancelUnpaid, @Nullable String reason) {
        catalog.managedBy(caller, voucherId);
        idempotency.once(() -> {
            editor.withdraw(caller, voucherId, cancelUnpaid, reason);
            return voucherId;
        });
        copyToRedis(voucherId);
    }

    private MerchantVoucherView viewOf(Voucher voucher) {
        return views.show(List.of(voucher), MerchantVoucherView::of).getFirst();
    }

    private void copyToRedis(long voucherId) {
        var voucher = catalog.get(voucherId);
        if (voucher.livesInRedis()) {
            tryRedis(voucher, () -> {
                store.revise(voucher);
                waitlist.serve(voucher);
            });
        }
    }

    private void tryRedis(Voucher sale, Runnable write) {
        try {
            write.run();
        } catch (RuntimeException e) {
            if (!faults.reportUnlessOutage(sale.id(), e)) {
                log.warn(
                        "Sale {} is stored, and will reach Redis when that is back: {}", sale.id(), Outages.causeOf(e));
            }
        }
    }
}
