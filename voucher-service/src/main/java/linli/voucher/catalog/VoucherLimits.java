package linli.voucher.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.sql.SqlIdList;
import linli.voucher.VoucherCode;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How many vouchers a shop may have and list, and how many flash sales a merchant may keep in Redis. */
@Component
class VoucherLimits {
    /** The list of a shop's vouchers is not paged, so it is bounded here. */
    private static final int MAX_LISTED = 1000;

    /** Withdrawn vouchers are kept, and each that was ordered adds to the cost of the shop's list of orders. */
    private static final int MAX_TOTAL = 20_000;

    private static final int MAX_UNRETIRED = 10_000;

    /** The rows of {@code voucher_limit_lock}. */
    private static final int LOCKS = 256;

    private final VoucherMapper vouchers;

    VoucherLimits(VoucherMapper vouchers) {
        this.vouchers = vouchers;
    }

    /** The id under which a caller's sales are counted. An admin's are not. */
    static @Nullable Long openerOf(Caller caller) {
        return caller.is(Role.ADMIN) ? null : caller.id();
    }

    /** In a transaction. Until it ends, nobody else adds to these shops, or to the sales of these merchants. */
    void lock(List<Long> shopIds, List<Long> merchants) {
        var ids = Stream.concat(shopIds.stream(), merchants.stream()).toList();
        vouchers.lockLimits(SqlIdList.of(ids, id -> Math.floorMod(id, LOCKS)));
    }

    /** Under the {@link #lock} of the same shops and merchants. */
    Usage count(List<Long> shopIds, List<Long> merchants) {
        var listed = new HashMap<Long, Integer>();
        var total = new HashMap<Long, Integer>();
        for (var shop : vouchers.countOfShops(SqlIdList.of(shopIds))) {
            listed.put(shop.id(), shop.listed());
            total.put(shop.id(), shop.total());
        }
        return new Usage(
                listed,
                total,
                byId(merchants.isEmpty() ? List.of() : vouchers.countUnretiredOf(SqlIdList.of(merchants))));
    }

    private static Map<Long, Integer> byId(List<VoucherMapper.Count> counts) {
        var byId = new HashMap<Long, Integer>();
        counts.forEach(count -> byId.put(count.id(), count.vouchers()));
        return byId;
    }

    /** The counts under a lock, with what has been added since. */
    record Usage(Map<Long, Integer> listed, Map<Long, Integer> total, Map<Long, Integer> unretired) {
        /** Counts a new voucher, or refuses it. */
        void create(VoucherCreator.Draft draft) {
            long shopId = draft.voucher().shopId();
            if (!draft.author().is(Role.ADMIN) && total.getOrDefault(shopId, 0) >= MAX_TOTAL) {
                throw new Refusal(VoucherCode.TOO_MANY_VOUCHERS)
                        .saying(
                                "一家店铺最多有 20000 张优惠券（含已下架的），请修改已有的券后重新上架",
                                "A shop can have at most 20000 vouchers, including withdrawn ones; edit one and list it again");
            }
            add(draft.voucher().listed() ? shopId : null, draft.opener());
            total.merge(shopId, 1, Integer::sum);
        }

        /**
         * Counts one voucher more, or refuses it.
         *
         * @param shopId null unless the voucher is to be listed
         * @param merchant null unless it is a merchant's sale that is to enter Redis
         */
        void add(@Nullable Long shopId, @Nullable Long merchant) {
            if (shopId != null && listed.getOrDefault(shopId, 0) >= MAX_LISTED) {
                throw new Refusal(VoucherCode.TOO_MANY_VOUCHERS);
            }
            if (merchant != null && unretired.merge(merchant, 1, Integer::sum) > MAX_UNRETIRED) {
                throw new Refusal(VoucherCode.TOO_MANY_VOUCHERS)
                        .saying(
                                "一位商家最多同时有 10000 场秒杀，请先下架一些",
                                "A merchant can have at most 10000 flash sales at a time; withdraw some first");
            }
            if (shopId != null) {
                listed.merge(shopId, 1, Integer::sum);
            }
        }
    }
}
