package linli.user.key;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Names;
import linli.common.api.Reasons;
import linli.common.api.Reply;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class ShopKeyController {

    record NewKey(@Nullable String name, @Nullable String reason) {}

    record KeyRevocation(@Nullable String reason) {}

    private final ShopKeys keys;

    ShopKeyController(ShopKeys keys) {
        this.keys = keys;
    }

    @PostMapping("/shop/{id}/keys")
    @Operation(
            operationId = "createKey",
            summary = "Make a key for a shop's own programs",
            description = "Only this reply shows the key. A shop can have " + ShopKeys.MOST_A_SHOP + " keys.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, TOO_MANY_KEYS", body = "NewShopKey", requires = "name")
    Reply<IssuedKey> issue(Caller caller, @PathVariable long id, @RequestBody NewKey form) {
        var name = Names.required("name", form.name(), 32, 320);
        return Reply.of(keys.issue(caller, id, name, Reasons.optional(form.reason())));
    }

    @GetMapping("/shop/{id}/keys")
    @Operation(operationId = "listKeys", summary = "All of a shop's keys, newest first")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<List<ShopKeyView>> list(Caller caller, @PathVariable long id) {
        return Reply.of(keys.list(caller, id));
    }

    @DeleteMapping("/shop/{id}/keys/{keyId}")
    @Operation(operationId = "revokeKey", summary = "Revoke a key", description = "It stops working within a second.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, KEY_NOT_FOUND")
    Reply<Void> revoke(
            Caller caller,
            @PathVariable long id,
            @PathVariable long keyId,
            @RequestBody(required = false) @Nullable KeyRevocation form) {
        keys.revoke(caller, id, keyId, form == null ? null : Reasons.optional(form.reason()));
        return Reply.done();
    }
}
