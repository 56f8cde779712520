package linli.user.merchant;

import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.api.Reply;
import linli.common.api.Role;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MerchantController {
    private final MerchantMapper merchants;

    MerchantController(MerchantMapper merchants) {
        this.merchants = merchants;
    }

    @GetMapping("/merchants")
    @Operation(operationId = "listMerchants", tags = "Admins", summary = "The merchants, newest account first")
    @ApiDetails(refusals = "FORBIDDEN", page = "current, size, before")
    Reply<List<MerchantView>> list(Caller caller, Page page) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(merchants.newestFirst(page.below(), page.shallowOffset(), page.limit()));
    }
}
