package linli.order.book;

import jakarta.validation.Valid;
import java.util.List;
import java.util.Optional;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.shop.ShopClient;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderController {
    private final OrderMapper orders;
    private final VoucherClient vouchers;
    private final ShopClient shops;

    OrderController(OrderMapper orders, VoucherClient vouchers, ShopClient shops) {
        this.orders = orders;
        this.vouchers = vouchers;
        this.shops = shops;
    }

    /** Somebody else's order is not found. A pending one has no row, and is found only through its voucher. */
    @GetMapping("/voucher-order/{id}")
    Reply<Order> get(Caller caller, @PathVariable long id, @RequestParam(required = false) @Nullable Long voucherId) {
        var order = orders.ofBuyer(id, caller.id());
        if (order.isEmpty() && voucherId != null) {
            var terms = vouchers.pending(voucherId, id, caller.id());
            // Not pending: it may have been judged since the first look.
            order = terms == null
                    ? orders.ofBuyer(id, caller.id())
                    : Optional.of(Order.pending(id, caller.id(), terms));
        }
        return Reply.of(order.orElseThrow(() -> new Refusal(Code.ORDER_NOT_FOUND)));
    }

    @GetMapping("/voucher-order/of/voucher/{voucherId}")
    Reply<List<Order>> ofVoucher(Caller caller, @PathVariable long voucherId, @Valid Page page) {
        caller.mustBe(Role.MERCHANT);
        var terms = vouchers.terms(voucherId);
        if (terms == null) {
            throw new Refusal(Code.VOUCHER_NOT_FOUND, "voucherId");
        }
        shops.checkManager(caller, terms.shopId());
        return Reply.of(orders.ofVoucher(voucherId, page.offset(), page.limit()));
    }
}
