package linli.voucher.sale;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import linli.common.api.ApiDetails;
import linli.common.api.Code;
import linli.common.api.ErrorCode;
import linli.common.api.Headers;
import linli.common.api.Language;
import linli.common.api.Reply;
import linli.common.monitor.Counters;
import linli.common.transport.BatchMapping;
import linli.common.transport.Requester;
import linli.voucher.VoucherCode;
import linli.voucher.stock.Outcome;
import linli.voucher.stock.SaleKeys;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Buying")
class ClaimController {
    private static final String ORDERED = "ORDERED";

    /** What buyers are told. The refusals that the gateway repeats from memory are counted there. */
    private final Counters<String> outcomes = new Counters<>(
            "linli.claims",
            "outcome",
            List.of(
                    ORDERED,
                    VoucherCode.ORDER_PENDING.name(),
                    VoucherCode.ALREADY_ORDERED.name(),
                    VoucherCode.SOLD_OUT.name(),
                    VoucherCode.NOT_STARTED.name(),
                    VoucherCode.ENDED.name(),
                    Code.UNAVAILABLE.name(),
                    Code.OUTCOME_UNKNOWN.name()));

    private final FlashSale sale;

    ClaimController(FlashSale sale) {
        this.sale = sale;
    }

    /** Refusals are returned and not thrown, since in a rush they are most of the answers. */
    @BatchMapping
    @PostMapping("/voucher-order/seckill/{voucherId}")
    @Operation(
            summary = "Claim a unit of a flash sale",
            description = "Success means that the order is committed. After `ORDER_PENDING`, poll the `Location`."
                    + " After `OUTCOME_UNKNOWN`, claim again: the answer reveals the outcome.")
    @ApiDetails(
            refusals = "ORDER_PENDING, VOUCHER_NOT_FOUND, NOT_STARTED, ENDED, WITHDRAWN, SOLD_OUT,"
                    + " ALREADY_ORDERED, BARRED, NOT_A_FLASH_SALE, SHOP_UNAVAILABLE, OUTCOME_UNKNOWN",
            reply = "OrderId")
    @Parameter(
            name = "Prefer",
            description = "Do not wait for the commit.",
            schema = @Schema(allowableValues = "respond-async"))
    @ApiResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = String.class)))
    List<ResponseEntity<Reply<String>>> claim(
            @PathVariable long voucherId,
            @RequestHeader(name = "Prefer", required = false) @Nullable String prefer,
            @Parameter(hidden = true) List<Requester> buyers,
            Language language) {
        boolean async = prefer != null && prefer.toLowerCase(Locale.ROOT).contains("respond-async");
        var attempts = buyers.stream()
                .map(buyer -> new FlashSale.Attempt(buyer.caller().id(), !async, buyer.traceId()))
                .toList();
        var responses = sale.claim(voucherId, attempts).stream()
                .map(outcome -> present(voucherId, outcome, language))
                .toList();
        responses.forEach(it ->
                outcomes.add(requireNonNullElse(requireNonNull(it.getBody()).code(), ORDERED), 1));
        return responses;
    }

    private static ResponseEntity<Reply<String>> present(long voucherId, Outcome outcome, Language language) {
        return switch (outcome) {
            case Outcome.Ordered(long orderId) -> ResponseEntity.ok(Reply.of(Long.toString(orderId)));
            case Outcome.Pending(long orderId) ->
                ResponseEntity.status(VoucherCode.ORDER_PENDING.status())
                        .header(HttpHeaders.LOCATION, "/api/v1/voucher-order/" + orderId + "?voucherId=" + voucherId)
                        .body(Reply.<String>refused(VoucherCode.ORDER_PENDING, language)
                                .with("orderId", orderId));
            case Outcome.AlreadyOrdered(long orderId) ->
                ResponseEntity.status(VoucherCode.ALREADY_ORDERED.status())
                        .body(Reply.<String>refused(VoucherCode.ALREADY_ORDERED, language)
                                .with("orderId", orderId));
            case Outcome.Refused(ErrorCode reason) -> refused(voucherId, reason, language);
            case Outcome.Granted _ -> throw new IllegalStateException("A granted claim is answered by its verdict");
        };
    }

    private static ResponseEntity<Reply<String>> refused(long voucherId, ErrorCode reason, Language language) {
        var response = ResponseEntity.status(reason.status());
        if (reason == VoucherCode.SOLD_OUT || reason == VoucherCode.ENDED) {
            // The gateway may repeat this to everybody who is not a holder.
            response.header(Headers.SHARE, new SaleKeys(voucherId).holders());
        }
        var reply = Reply.<String>refused(reason, language);
        return response.body(reason == VoucherCode.VOUCHER_NOT_FOUND ? reply.with("field", "voucherId") : reply);
    }
}
