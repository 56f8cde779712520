package linli.user.account;

import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Freshness;
import linli.common.api.Reasons;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.batch.KeyedLock;
import linli.common.picture.PictureHolds;
import linli.common.user.UserSummary;
import linli.common.web.Edit;
import linli.common.web.Replies;
import linli.user.UserCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AccountController {

    record RoleChange(@NotNull Role role, @Nullable String reason) {}

    private static final Logger log = LoggerFactory.getLogger(AccountController.class);

    /** A user's edits wait here, so that they do not each hold a connection while they wait for the same row. */
    private final KeyedLock<Long> edits = new KeyedLock<>();

    private final Accounts accounts;
    private final UserStore users;
    private final PictureHolds pictures;

    AccountController(Accounts accounts, UserStore users, PictureHolds pictures) {
        this.accounts = accounts;
        this.users = users;
        this.pictures = pictures;
    }

    @GetMapping("/user/me")
    @Operation(operationId = "getMe", tags = "Accounts", summary = "The caller")
    Reply<UserView> me(Caller caller, Freshness freshness) {
        return Reply.of(users.get(caller.id(), freshness));
    }

    @PutMapping("/user/me")
    @Operation(operationId = "editMe", tags = "Accounts", summary = "Change the caller's name or picture")
    Reply<Void> edit(Caller caller, Edit<UserForm> edit) {
        var user = users.get(caller.id(), Freshness.LATEST);
        edit.checkReadOnlyFields(() -> user);
        var changes = edit.form().editOf(user, edit::clears);
        edits.run(caller.id(), () -> pictures.save("icon", changes.icon, () -> users.edit(changes)));
        return Reply.done();
    }

    @GetMapping("/user/{id}")
    @Operation(operationId = "getUser", tags = "Accounts", summary = "A user's name and picture")
    @ApiDetails(reply = "MaybeUser", optionalData = true)
    ResponseEntity<Reply<UserSummary>> user(@PathVariable long id, Freshness freshness) {
        return Replies.sharedIfPresent(users.find(id, freshness).map(UserView::summary));
    }

    @GetMapping("/user/of/phone")
    @Operation(operationId = "findUserByPhone", tags = "Admins", summary = "Find a user by phone")
    @ApiDetails(refusals = "FORBIDDEN, USER_NOT_FOUND")
    Reply<UserView> withPhone(Caller caller, @RequestParam String phone) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(accounts.find(Phone.parse(phone))
                .map(account -> users.get(account.id(), Freshness.LATEST))
                .orElseThrow(() -> new Refusal(UserCode.USER_NOT_FOUND)));
    }

    @PutMapping("/user/{id}/role")
    @Operation(
            operationId = "setRole",
            tags = "Admins",
            summary = "Change a user's role",
            description = "Making a merchant a USER suspends their shops and revokes those shops' keys.")
    @ApiDetails(refusals = "FORBIDDEN, USER_NOT_FOUND, OWN_ROLE")
    Reply<Void> changeRole(Caller caller, @PathVariable long id, @Valid @RequestBody RoleChange change) {
        caller.mustBe(Role.ADMIN);
        // These two checks keep an installation from losing its last admin.
        if (id == caller.id()) {
            throw new Refusal(UserCode.OWN_ROLE);
        }
        if (id == Accounts.BUILT_IN_ADMIN.id()) {
            throw new Refusal(Code.FORBIDDEN).saying("内置管理员的角色不能修改", "The built-in admin's role cannot be changed");
        }
        var reason = Reasons.optional(change.reason());
        accounts.changeRole(id, change.role());
        log.info("User {} gave user {} the role {}. Reason: {}", caller.id(), id, change.role(), reason);
        return Reply.done();
    }
}
