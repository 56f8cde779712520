package linli.voucher.listing;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import linli.common.api.Freshness;
import linli.common.api.Reply;
import linli.common.sale.QuoteApi;
import linli.common.web.Replies;
import linli.voucher.catalog.CachedVouchers;
import linli.voucher.catalog.Catalog;
import linli.voucher.orderid.OrderIds;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** What buyers, and order-service on their behalf, ask about vouchers. */
@RestController
@Tag(name = "Buying")
class VoucherController implements QuoteApi {
    private final Catalog catalog;
    private final CachedVouchers cached;
    private final VoucherViews views;
    private final LongListReader longLists;
    private final OrderIds orderIds;
    private final Clock clock;

    VoucherController(
            Catalog catalog,
            CachedVouchers cached,
            VoucherViews views,
            LongListReader longLists,
            OrderIds orderIds,
            Clock clock) {
        this.catalog = catalog;
        this.cached = cached;
        this.views = views;
        this.longLists = longLists;
        this.orderIds = orderIds;
        this.clock = clock;
    }

    @GetMapping("/voucher/list/{shopId}")
    @Operation(
            operationId = "listVouchers",
            summary = "A shop's listed vouchers",
            description = "With those of other branches that are good at this shop.")
    ResponseEntity<Reply<List<VoucherView>>> list(@PathVariable long shopId, Freshness freshness) {
        var listed = cached.listedBy(shopId, freshness);
        return Replies.shared(
                listed.isLong()
                        ? longLists.read(shopId, listed.count())
                        : views.show(listed.vouchers(), VoucherView::of));
    }

    @Override
    public Quote quote(long voucherId) {
        var voucher = catalog.find(voucherId).orElse(null);
        if (voucher == null) {
            return Quote.refused(Reason.VOUCHER_NOT_FOUND);
        }
        if (voucher.flash()) {
            return Quote.refused(Reason.FLASH_SALE_ONLY);
        }
        if (voucher.closedAt(clock.instant()) != null) {
            return Quote.refused(voucher.listed() ? Reason.ENDED : Reason.WITHDRAWN);
        }
        if (voucher.shopUnavailable()) {
            return Quote.refused(Reason.SHOP_UNAVAILABLE);
        }
        return new Quote(voucher.terms(), orderIds.take(1)[0], null);
    }
}
