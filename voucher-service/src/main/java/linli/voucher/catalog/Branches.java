package linli.voucher.catalog;

import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStatus;
import linli.common.sql.SqlIdList;
import linli.voucher.VoucherCode;
import org.springframework.stereotype.Component;

/** Which other shops a voucher may name, and the table from which their lists are read. */
@Component
class Branches {
    /** A shop's list is not paged, so this bounds the part of it that comes from other shops. */
    private static final int MAX_VOUCHERS_A_BRANCH = 200;

    private final BranchMapper branches;
    private final ShopClient shops;
    private final ShopStates states;

    Branches(BranchMapper branches, ShopClient shops, ShopStates states) {
        this.branches = branches;
        this.shops = shops;
        this.states = states;
    }

    /** Refuses a shop that does not exist, is closed, or has another owner. Call it outside any transaction. */
    void check(Caller caller, long ownShopId, List<Long> named) {
        if (named.size() == 1) {
            return;
        }
        var found = shops.states(named);
        if (found.size() < named.size()) {
            throw new Refusal(VoucherCode.SHOP_NOT_FOUND, "shopIds");
        }
        if (found.stream().map(ShopState::ownerId).distinct().count() > 1) {
            throw caller.is(Role.ADMIN)
                    ? new InvalidField("shopIds", "应为同一位商家的店铺", "must be shops of one owner")
                    : new Refusal(Code.FORBIDDEN, "shopIds");
        }
        if (found.stream().anyMatch(shop -> shop.shopId() != ownShopId && shop.status() == ShopStatus.CLOSED)) {
            throw new InvalidField("shopIds", "不能含有已关闭的店铺", "must not include a closed shop");
        }
        states.remember(found);
    }

    /** For a listed voucher, under {@link ShopStates#lockFor}. A refusal must roll the transaction back. */
    void add(Voucher voucher) {
        var others = voucher.namedShops().stream()
                .filter(id -> id != voucher.shopId())
                .toList();
        if (others.isEmpty()) {
            return;
        }
        if (branches.countAt(SqlIdList.of(others)).stream()
                .anyMatch(shop -> shop.vouchers() >= MAX_VOUCHERS_A_BRANCH)) {
            throw new Refusal(VoucherCode.TOO_MANY_VOUCHERS, "shopIds")
                    .saying(
                            "一家店铺最多适用其他门店上架的 200 张优惠券",
                            "A shop can be named by at most 200 listed vouchers of other shops");
        }
        branches.insertAll(SqlIdList.tuples(others, id -> new long[] {id, voucher.id()}));
    }

    void remove(Voucher voucher) {
        if (voucher.namedShopIds() != null) {
            branches.deleteOf(voucher.id());
        }
    }
}
