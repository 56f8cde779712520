package linli.voucher.catalog;

import java.time.Duration;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.batch.GroupCommit;
import linli.common.shop.ShopApi.Access;
import linli.common.shop.ShopApi.AccessQuery;
import linli.voucher.VoucherCode;
import org.springframework.stereotype.Component;

/** Asks shop-service who may manage a shop's vouchers. Checks that arrive together share one query. */
@Component
public class ShopAccess {
    private final GroupCommit<AccessQuery, Access> queries;

    ShopAccess(ShopClient shops) {
        queries = new GroupCommit<>(
                new GroupCommit.Limits(256, 5000, Duration.ofSeconds(1)).overlappingAfter(Duration.ofMillis(50)),
                shops::access);
    }

    /** Refuses unless the shop exists and the caller is its merchant or an admin. */
    public void checkManager(Caller caller, long shopId) {
        caller.mustBe(Role.MERCHANT);
        switch (queries.call(new AccessQuery(caller, shopId)).relation()) {
            case MANAGER -> {}
            case STAFF, KEY, NONE -> throw new Refusal(Code.FORBIDDEN);
            case NO_SUCH_SHOP -> throw new Refusal(VoucherCode.SHOP_NOT_FOUND, "shopId");
        }
    }
}
