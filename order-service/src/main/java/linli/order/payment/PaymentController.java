package linli.order.payment;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.batch.KeyedLock;
import linli.order.OrderCode;
import linli.order.alipay.Alipay;
import linli.order.orders.PayType;
import linli.order.pool.ConnectionPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class PaymentController {

    private static final Logger log = LoggerFactory.getLogger(PaymentController.class);

    @Schema(name = "Payment", requiredProperties = "payType")
    record Pay(@Nullable Integer payType) {}

    private final WalletPayments walletPayments;
    private final AlipayPayments alipayPayments;
    private final Alipay alipay;
    private final KeyedLock<Long> perBuyer = new KeyedLock<>();

    PaymentController(WalletPayments walletPayments, AlipayPayments alipayPayments, Alipay alipay) {
        this.walletPayments = walletPayments;
        this.alipayPayments = alipayPayments;
        this.alipay = alipay;
    }

    @PostMapping("/voucher-order/{id}/pay")
    @Operation(
            summary = "Pay for an order",
            description = "For Alipay the order is still unpaid, and has a `payUrl` to send the buyer to.")
    @ApiDetails(
            refusals = "ORDER_NOT_FOUND, WRONG_STATUS, INSUFFICIENT_BALANCE, ALIPAY_NOT_CONFIGURED,"
                    + " NOTHING_TO_PAY, WALLET_ONLY, SHOP_UNAVAILABLE")
    Reply<Payment> pay(Caller caller, @PathVariable long id, @RequestBody Pay pay) {
        return Reply.of(
                switch (PayType.of(pay.payType())) {
                    case WALLET -> new Payment(walletPayments.pay(id, caller.id()), null);
                    case ALIPAY -> beginAlipay(id, caller.id());
                });
    }

    @GetMapping("/payment/types")
    @Operation(operationId = "listPayTypes", summary = "The ways to pay that this installation takes")
    Reply<List<PayType>> types() {
        return Reply.of(alipay.isConfigured() ? List.of(PayType.values()) : List.of(PayType.WALLET));
    }

    /** Alipay repeats a notice until the answer is exactly this word. */
    @PostMapping("/payment/alipay/notify")
    @Operation(
            operationId = "alipayNotice",
            summary = "Alipay's signed notice of a payment",
            description = "Called by Alipay alone. Safe to repeat.")
    @ApiDetails(refusals = "BAD_NOTICE", body = "AlipayNotice", reply = "Acknowledged")
    ResponseEntity<String> notice(@Parameter(hidden = true) @RequestParam Map<String, String> fields) {
        if (!alipay.verify(fields)
                .map(trade -> ConnectionPool.PAYMENTS.call(() -> alipayPayments.apply(trade)))
                .orElse(false)) {
            throw new Refusal(OrderCode.BAD_NOTICE);
        }
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("success");
    }

    /** A buyer's calls take turns, so that one buyer cannot hold all the connections that payments have. */
    private Payment beginAlipay(long orderId, long buyer) {
        if (!alipay.isConfigured()) {
            throw new Refusal(OrderCode.ALIPAY_NOT_CONFIGURED);
        }
        try {
            return perBuyer.call(buyer, () -> ConnectionPool.PAYMENTS.call(() -> alipayPayments.begin(orderId, buyer)));
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException e) {
            // Beginning moves no money, so the outcome is never unknown.
            log.warn("No Alipay payment was begun for order {}: {}", orderId, e.toString());
            throw new Refusal(Code.UNAVAILABLE);
        }
    }
}
