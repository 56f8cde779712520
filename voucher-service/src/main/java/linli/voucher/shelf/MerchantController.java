package linli.voucher.shelf;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.shop.ShopClient;
import linli.common.web.Idempotency;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.catalog.VoucherForm;
import linli.voucher.stock.SaleStore;
import linli.voucher.waitlist.WaitingList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.validation.annotation.Validated;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Every change commits in MySQL, and reaches Redis before the reply. If Redis is away, upkeep brings it there later. */
@RestController
class MerchantController {
    private static final Logger log = LoggerFactory.getLogger(MerchantController.class);

    record Restock(@NotNull @Min(1) Integer add) {}

    private final Catalog catalog;
    private final SaleStore store;
    private final WaitingList waitingList;
    private final ShopClient shops;
    private final Idempotency idempotency;

    MerchantController(
            Catalog catalog, SaleStore store, WaitingList waitingList, ShopClient shops, Idempotency idempotency) {
        this.catalog = catalog;
        this.store = store;
        this.waitingList = waitingList;
        this.shops = shops;
        this.idempotency = idempotency;
    }

    @PostMapping("/voucher")
    Reply<Long> create(Caller caller, @Validated(VoucherForm.New.class) @RequestBody VoucherForm form) {
        return Reply.of(add(caller, form, false).id());
    }

    @PostMapping("/voucher/seckill")
    Reply<Long> createSale(Caller caller, @Validated(VoucherForm.NewSale.class) @RequestBody VoucherForm form) {
        var sale = add(caller, form, true);
        tryRedis(sale, () -> store.open(sale));
        return Reply.of(sale.id());
    }

    @PutMapping("/voucher")
    Reply<Void> edit(Caller caller, @Validated(VoucherForm.Edit.class) @RequestBody VoucherForm form) {
        long id = Objects.requireNonNull(form.id());
        return change(caller, id, () -> catalog.edit(id, form));
    }

    @PostMapping("/voucher/{voucherId}/restock")
    Reply<Void> restock(
            Caller caller,
            @PathVariable long voucherId,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody Restock restock) {
        var request = "restock " + voucherId + " by " + restock.add();
        return change(
                caller,
                voucherId,
                () -> idempotency.once(caller, key, request, () -> catalog.restock(voucherId, restock.add())));
    }

    /** Orders that exist stay valid. */
    @PostMapping("/voucher/{voucherId}/withdraw")
    Reply<Void> withdraw(Caller caller, @PathVariable long voucherId) {
        return change(caller, voucherId, () -> catalog.withdraw(voucherId));
    }

    private Voucher add(Caller caller, VoucherForm form, boolean flash) {
        long shopId = Objects.requireNonNull(form.shopId());
        shops.checkManager(caller, shopId);
        return catalog.add(shopId, flash, form);
    }

    private Reply<Void> change(Caller caller, long voucherId, Runnable change) {
        caller.mustBe(Role.MERCHANT);
        shops.checkManager(caller, catalog.get(voucherId).shopId());
        change.run();
        var voucher = catalog.get(voucherId);
        if (voucher.livesInRedis()) {
            tryRedis(voucher, () -> {
                store.revise(voucher);
                waitingList.tend(voucher);
            });
        }
        return Reply.done();
    }

    private static void tryRedis(Voucher sale, Runnable write) {
        try {
            write.run();
        } catch (DataAccessException e) {
            log.warn("Sale {} is stored, and will reach Redis when that is back: {}", sale.id(), e.toString());
        }
    }
}
