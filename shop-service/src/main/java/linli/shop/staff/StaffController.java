package linli.shop.staff;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.Comparator;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Page;
import linli.common.api.Reasons;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.batch.KeyedLock;
import linli.common.user.UserContact;
import linli.shop.ShopCode;
import linli.shop.UserClient;
import linli.shop.directory.Shop;
import linli.shop.directory.Shops;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class StaffController {
    private static final Logger log = LoggerFactory.getLogger(StaffController.class);

    /** The phone is masked. It is shown only if a manager has typed it, since anybody can be added by their id. */
    record Cashier(long userId, String nickName, @Nullable String phone) {
        static Cashier of(UserContact user, boolean withPhone) {
            return new Cashier(user.id(), user.nickName(), withPhone ? user.phone() : null);
        }
    }

    record NewCashier(@NotNull String phone, @Nullable String reason) {}

    @Schema(name = "StaffChange")
    record Change(@Nullable String reason) {}

    /** A shop's changes wait here, so that they do not each hold a connection while they wait for its row. */
    private final KeyedLock<Long> changes = new KeyedLock<>();

    private final Staff staff;
    private final Shops shops;
    private final PhoneLookUp phones;
    private final UserClient users;

    StaffController(Staff staff, Shops shops, PhoneLookUp phones, UserClient users) {
        this.staff = staff;
        this.shops = shops;
        this.phones = phones;
        this.users = users;
    }

    @GetMapping("/shop/{id}/staff")
    @Operation(operationId = "listStaff", summary = "All of a shop's cashiers, in the order in which they were added")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<List<Cashier>> list(Caller caller, @PathVariable long id) {
        shops.checkAccess(caller, id);
        var userIds = staff.cashiersOf(id).userIds();
        var byPhone = staff.addedByPhone(id);
        return Reply.of(users.contacts(userIds).stream()
                .sorted(Comparator.comparingInt(user -> userIds.indexOf(user.id())))
                .map(user -> Cashier.of(user, byPhone.contains(user.id())))
                .toList());
    }

    @PostMapping("/shop/{id}/staff")
    @Operation(
            operationId = "addCashierByPhone",
            summary = "Add a cashier by phone",
            description = "One caller may look up 500 numbers a day, and 20 an hour that nobody has.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, USER_NOT_FOUND, TOO_MANY_STAFF")
    Reply<Cashier> addByPhone(Caller caller, @PathVariable long id, @Valid @RequestBody NewCashier form) {
        shops.checkAccess(caller, id);
        var reason = Reasons.optional(form.reason());
        var user = phones.find(caller, form.phone());
        add(caller, id, user.id(), true, reason);
        return Reply.of(Cashier.of(user, true));
    }

    @PutMapping("/shop/{id}/staff/{userId}")
    @Operation(operationId = "addCashier", summary = "Add a cashier")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, USER_NOT_FOUND, TOO_MANY_STAFF")
    Reply<Void> addById(
            Caller caller,
            @PathVariable long id,
            @PathVariable long userId,
            @RequestBody(required = false) @Nullable Change change) {
        shops.checkAccess(caller, id);
        var reason = reasonOf(change);
        if (users.existing(List.of(userId)).isEmpty()) {
            throw new Refusal(ShopCode.USER_NOT_FOUND, "userId");
        }
        add(caller, id, userId, false, reason);
        return Reply.done();
    }

    @DeleteMapping("/shop/{id}/staff/{userId}")
    @Operation(
            operationId = "removeCashier",
            summary = "Remove a cashier",
            description = "Succeeds also if the user is not one.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<Void> remove(
            Caller caller,
            @PathVariable long id,
            @PathVariable long userId,
            @RequestBody(required = false) @Nullable Change change) {
        shops.checkAccess(caller, id);
        var reason = reasonOf(change);
        changes.run(id, () -> staff.remove(caller, id, userId));
        log.info("User {} removed the cashier {} from shop {}; reason: {}", caller.id(), userId, id, reason);
        return Reply.done();
    }

    @GetMapping("/shop/of/staff")
    @Operation(operationId = "listShopsOfCashier", summary = "The shops where the caller is a cashier, newest first")
    @ApiDetails(page = "current, before, size")
    Reply<List<Shop>> workplaces(Caller caller, Page page) {
        return Reply.of(shops.getAll(staff.shopsOf(caller.id(), page), Freshness.LATEST));
    }

    private void add(Caller caller, long shopId, long userId, boolean byPhone, @Nullable String reason) {
        changes.run(shopId, () -> staff.add(caller, shopId, userId, byPhone));
        log.info("User {} added the cashier {} to shop {}; reason: {}", caller.id(), userId, shopId, reason);
    }

    private static @Nullable String reasonOf(@Nullable Change change) {
        return change == null ? null : Reasons.optional(change.reason());
    }
}
