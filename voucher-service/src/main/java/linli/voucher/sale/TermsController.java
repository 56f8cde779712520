package linli.voucher.sale;

import linli.common.sale.Terms;
import linli.common.sale.VoucherApi;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.stock.Journal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

/** Tells order-service the terms of a voucher, or of a claim that has no order yet. */
@RestController
class TermsController implements VoucherApi {
    private final Catalog catalog;
    private final Journal journal;

    TermsController(Catalog catalog, Journal journal) {
        this.catalog = catalog;
        this.journal = journal;
    }

    @Override
    public @Nullable Terms terms(long voucherId) {
        return catalog.find(voucherId).map(Voucher::terms).orElse(null);
    }

    @Override
    public @Nullable Terms pending(long voucherId, long orderId, long buyer) {
        return journal.find(voucherId, orderId)
                .filter(entry -> entry.claim().buyer() == buyer)
                .flatMap(entry -> journal.terms(voucherId, entry.version())
                        .map(terms -> terms.pricedAtMost(entry.source().maxPrice())))
                .orElse(null);
    }
}
