package linli.voucher.shelf;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Gatherers;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.shop.ShopClient;
import linli.common.web.Bundles;
import linli.common.web.Idempotency;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.catalog.VoucherForm;
import linli.voucher.stock.SaleStore;
import linli.voucher.waitlist.WaitingList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.ResponseEntity;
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

    private record Addition(Caller merchant, long shopId, VoucherForm form) {}

    private final Catalog catalog;
    private final SaleStore store;
    private final WaitingList waitingList;
    private final ShopClient shops;
    private final Idempotency idempotency;
    private final Bundles bundles;

    MerchantController(
            Catalog catalog,
            SaleStore store,
            WaitingList waitingList,
            ShopClient shops,
            Idempotency idempotency,
            Bundles bundles) {
        this.catalog = catalog;
        this.store = store;
        this.waitingList = waitingList;
        this.shops = shops;
        this.idempotency = idempotency;
        this.bundles = bundles;
    }

    /** {@code POST /voucher} */
    @PostMapping("/bundles/new-vouchers")
    List<Call.Part> create(@RequestBody List<Call> calls) {
        return add(calls, false);
    }

    /** {@code POST /voucher/seckill} */
    @PostMapping("/bundles/new-sales")
    List<Call.Part> createSales(@RequestBody List<Call> calls) {
        return add(calls, true);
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

    private List<Call.Part> add(List<Call> calls, boolean flash) {
        var group = flash ? VoucherForm.NewSale.class : VoucherForm.New.class;
        return bundles.writeAllowed(
                calls,
                call -> {
                    var form = bundles.body(call, VoucherForm.class, group);
                    call.loggedIn().mustBe(Role.MERCHANT);
                    return new Addition(call.loggedIn(), Objects.requireNonNull(form.shopId()), form);
                },
                additions -> checkOf(additions, flash),
                drafts -> flash ? open(catalog.add(drafts)) : catalog.add(drafts),
                (_, voucher, _) -> ResponseEntity.ok(Reply.of(voucher.id())));
    }

    private Function<Addition, Voucher> checkOf(List<Addition> additions, boolean flash) {
        var shopIds = additions.stream().map(Addition::shopId).distinct().toList();
        var managerCheck = shops.managerCheck(shopIds);
        var roomCheck = catalog.roomCheck(shopIds);
        return it -> {
            managerCheck.accept(it.merchant(), it.shopId());
            var draft = it.form().draft(flash);
            roomCheck.accept(draft);
            return draft;
        };
    }

    /** All at once, so that they share Redis's fsync. */
    private List<Voucher> open(List<Voucher> sales) {
        return sales.stream()
                .gather(Gatherers.mapConcurrent(sales.size(), sale -> {
                    tryRedis(sale, () -> store.open(sale));
                    return sale;
                }))
                .toList();
    }

    private Reply<Void> change(Caller caller, long voucherId, Runnable change) {
        catalog.managedBy(caller, voucherId);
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
