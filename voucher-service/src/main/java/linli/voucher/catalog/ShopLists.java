package linli.voucher.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.sql.SqlIdList;
import org.springframework.stereotype.Component;

/** Reads from MySQL what shops show to buyers: their own listed vouchers, and those that other branches offer there. */
@Component
class ShopLists {
    private final VoucherMapper vouchers;
    private final BranchMapper branches;

    ShopLists(VoucherMapper vouchers, BranchMapper branches) {
        this.vouchers = vouchers;
        this.branches = branches;
    }

    /** The most that each list can hold. Shops with nothing to show are left out. */
    Map<Long, Integer> sizes(List<Long> shopIds) {
        var ids = SqlIdList.of(shopIds);
        return Stream.concat(vouchers.countListedBy(ids).stream(), branches.countAt(ids).stream())
                .collect(Collectors.toMap(VoucherMapper.Count::id, VoucherMapper.Count::vouchers, Integer::sum));
    }

    /** Each list is oldest first. Shops with nothing to show are left out. */
    Map<Long, List<Voucher>> read(List<Long> shopIds) {
        var ids = SqlIdList.of(shopIds);
        var lists = new HashMap<Long, List<Voucher>>();
        BiConsumer<Long, Voucher> show = (shopId, voucher) ->
                lists.computeIfAbsent(shopId, _ -> new ArrayList<>()).add(voucher);
        vouchers.listedBy(ids).forEach(voucher -> show.accept(voucher.shopId(), voucher));
        var byVoucher = branches.at(ids).stream().collect(Collectors.groupingBy(BranchMapper.Branch::voucherId));
        if (!byVoucher.isEmpty()) {
            for (var voucher : vouchers.findAll(SqlIdList.of(byVoucher.keySet()))) {
                byVoucher.getOrDefault(voucher.id(), List.of()).stream()
                        .filter(branch -> voucher.isOfferedAt(branch.shopId()))
                        .forEach(branch -> show.accept(branch.shopId(), voucher));
            }
        }
        lists.values().forEach(list -> list.sort(Comparator.comparingLong(Voucher::id)));
        return lists;
    }
}
