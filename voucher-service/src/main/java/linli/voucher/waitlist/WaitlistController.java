package linli.voucher.waitlist;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reply;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Buying")
class WaitlistController {
    private final Waitlist list;

    WaitlistController(Waitlist list) {
        this.list = list;
    }

    @PutMapping("/voucher/{voucherId}/waitlist")
    @Operation(
            operationId = "joinWaitlist",
            summary = "Wait for a unit of a sold-out sale",
            description = "Gives the place from 1, or 0 if the turn came that instant. A turn arrives as an unpaid"
                    + " order.")
    @ApiDetails(
            refusals = "VOUCHER_NOT_FOUND, NOT_SOLD_OUT, WAITLIST_FULL, ALREADY_ORDERED, BARRED, NOT_STARTED,"
                    + " ENDED, WITHDRAWN, SHOP_UNAVAILABLE",
            reply = "Count")
    Reply<Long> join(Caller caller, @PathVariable long voucherId) {
        return Reply.of(list.join(voucherId, caller.id()));
    }

    @GetMapping("/voucher/{voucherId}/waitlist")
    @Operation(
            operationId = "getPlace",
            summary = "The caller's place in line",
            description = "From 1; 0 for somebody who is not in line.")
    @ApiDetails(reply = "Count")
    Reply<Long> place(Caller caller, @PathVariable long voucherId) {
        return Reply.of(list.placeOf(voucherId, caller.id()));
    }

    @GetMapping("/voucher/{voucherId}/waitlist/price")
    @Operation(
            operationId = "getWaitingPrice",
            summary = "What the caller's turn would cost now",
            description = "In fen: the lower of the present price and the one at which the caller joined.")
    @ApiDetails(refusals = "VOUCHER_NOT_FOUND, NOT_A_FLASH_SALE", reply = "Count")
    Reply<Long> price(Caller caller, @PathVariable long voucherId) {
        return Reply.of(list.priceFor(voucherId, caller.id()));
    }

    @DeleteMapping("/voucher/{voucherId}/waitlist")
    @Operation(operationId = "leaveWaitlist", summary = "Give up the place")
    @ApiDetails(refusals = "VOUCHER_NOT_FOUND, NOT_A_FLASH_SALE")
    Reply<Void> leave(Caller caller, @PathVariable long voucherId) {
        list.leave(voucherId, caller.id());
        return Reply.done();
    }
}
