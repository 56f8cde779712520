package linli.shop.directory;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Headers;
import linli.common.api.InvalidField;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.shop.ShopStatus;
import linli.common.web.Edit;
import linli.common.web.Replies;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShopController {
    private final Shops shops;
    private final ShopWriter writer;

    ShopController(Shops shops, ShopWriter writer) {
        this.shops = shops;
        this.writer = writer;
    }

    @GetMapping("/shop/{id}")
    @Operation(operationId = "getShop", tags = "Shops", summary = "A shop", description = "Counts as a visit.")
    @ApiDetails(refusals = "SHOP_NOT_FOUND")
    ResponseEntity<Reply<Shop>> shop(@PathVariable long id, Freshness freshness) {
        return Replies.sharedAndViewed(shops.get(id, freshness), id);
    }

    @GetMapping("/shop/of/ids")
    @Operation(
            operationId = "getShops",
            tags = "Shops",
            summary = "Several shops, whatever their status",
            description = "In the order of the ids. Unknown ids are left out, and no visit is counted.")
    @Parameter(name = "ids", description = "At most 100, joined by commas")
    ResponseEntity<Reply<List<Shop>>> withIds(@RequestParam List<Long> ids, Freshness freshness) {
        if (ids.size() > Page.LARGEST) {
            throw new InvalidField("ids", "最多 " + Page.LARGEST + " 个", "must be at most " + Page.LARGEST + " ids");
        }
        // An empty place, as after a last comma, arrives as null.
        return Replies.shared(
                shops.getAll(ids.stream().filter(Objects::nonNull).distinct().toList(), freshness));
    }

    @GetMapping("/shop/of/me")
    @Operation(operationId = "listMyShops", tags = "Merchants", summary = "The caller's shops, newest first")
    @ApiDetails(refusals = "FORBIDDEN", page = "current, before, size")
    Reply<List<Shop>> own(Caller caller, Page page) {
        caller.mustBe(Role.MERCHANT);
        return Reply.of(shops.ownedBy(caller.id(), page));
    }

    @GetMapping("/shop/of/owner/{userId}")
    @Operation(operationId = "listShopsOfOwner", tags = "Admins", summary = "A user's shops, newest first")
    @ApiDetails(refusals = "FORBIDDEN", page = "current, before, size")
    Reply<List<Shop>> ofOwner(Caller caller, @PathVariable long userId, Page page) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(shops.ownedBy(userId, page));
    }

    @GetMapping("/shop/of/status")
    @Operation(
            operationId = "listShopsWithStatus",
            tags = "Admins",
            summary = "The shops that have a status, newest first")
    @ApiDetails(refusals = "FORBIDDEN", page = "current, before, size")
    Reply<List<Shop>> withStatus(Caller caller, @RequestParam ShopStatus status, Page page) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(shops.withStatus(status, page));
    }

    @PostMapping("/shop")
    @Operation(operationId = "createShop", tags = "Merchants", summary = "Open a shop")
    @ApiDetails(
            refusals = "FORBIDDEN, TOO_MANY_SHOPS",
            body = "NewShop",
            omits = "id",
            requires = "name, typeId, address, x, y")
    Reply<Long> create(
            Caller caller, @Valid @RequestBody ShopForm form, @RequestHeader(Headers.STRICT) @Nullable String strict) {
        caller.mustBe(Role.MERCHANT);
        // The form has an id for the sake of edits. Only hmdp's paths ignore it here.
        if (form.id() != null && strict != null) {
            throw Refusal.unknownField("id");
        }
        return Reply.of(writer.save(form.newShop(caller)));
    }

    @PutMapping("/shop")
    @Operation(operationId = "editShop", tags = "Merchants", summary = "Change a shop")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND", body = "ShopChange", requires = "id")
    Reply<Void> edit(Caller caller, Edit<ShopForm> edit) {
        caller.mustBe(Role.MERCHANT);
        var shop = ShopAccess.require(caller, shops.readUncached(edit.form().shopId()))
                .shop();
        edit.checkReadOnlyFields(() -> shop);
        writer.save(edit.form().editOf(shop, caller, edit::clears));
        return Reply.done();
    }
}
