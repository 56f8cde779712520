package linli.user.account;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AccountController {

    record Me(long id, String nickName, String icon, Role role) {}

    record RoleChange(@NotNull Role role) {}

    private final Accounts accounts;

    AccountController(Accounts accounts) {
        this.accounts = accounts;
    }

    @GetMapping("/user/me")
    Reply<Me> me(Caller caller) {
        var user = accounts.get(caller.id());
        return Reply.of(new Me(user.id, user.nickName, user.icon, user.role));
    }

    @PutMapping("/user/{id}/role")
    Reply<Void> changeRole(Caller caller, @PathVariable long id, @Valid @RequestBody RoleChange change) {
        caller.mustBe(Role.ADMIN);
        // These two keep an installation from losing its last admin.
        if (id == caller.id()) {
            throw new Refusal(Code.OWN_ROLE);
        }
        if (id == User.BUILT_IN_ADMIN) {
            throw new Refusal(Code.FORBIDDEN);
        }
        accounts.changeRole(id, change.role());
        return Reply.done();
    }
}
