package linli.voucher.shelf;

import jakarta.validation.Valid;
import java.util.ArrayList;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.shop.ShopClient;
import linli.common.web.Replies;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.NewSale;
import linli.voucher.stock.Reconciler;
import linli.voucher.stock.SaleStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShelfController {
    private static final Logger log = LoggerFactory.getLogger(ShelfController.class);

    private final Catalog catalog;
    private final SaleStore store;
    private final Reconciler reconciler;
    private final ShopClient shops;

    ShelfController(Catalog catalog, SaleStore store, Reconciler reconciler, ShopClient shops) {
        this.catalog = catalog;
        this.store = store;
        this.reconciler = reconciler;
        this.shops = shops;
    }

    @PostMapping("/voucher/seckill")
    Reply<Long> createSale(Caller caller, @Valid @RequestBody NewSale request) {
        shops.checkManager(caller, request.shopId());
        var sale = catalog.add(request);
        try {
            store.open(sale);
        } catch (DataAccessException e) {
            log.warn("Sale {} is stored, and will be loaded when Redis is back: {}", sale.id(), e.toString());
        }
        return Reply.of(sale.id());
    }

    @GetMapping("/voucher/list/{shopId}")
    ResponseEntity<Reply<List<Offer>>> list(@PathVariable long shopId) {
        var vouchers = catalog.listedBy(shopId);
        var levels = reconciler
                .levels(vouchers.stream().filter(it -> !it.isRetired()).toList())
                .iterator();
        var offers = new ArrayList<Offer>();
        for (var voucher : vouchers) {
            offers.add(Offer.of(
                    voucher,
                    voucher.unsold() != null ? voucher.unsold() : levels.next().remainingOf(voucher)));
        }
        return Replies.shared(offers);
    }
}
