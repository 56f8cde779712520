package linli.voucher.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.shop.ShopState;
import linli.common.sql.SqlIdList;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The copy of each shop's status and owner, and the {@link Availability} of the listed vouchers that depend on them. */
@Service
public class ShopStates {
    private final ShopStateMapper states;
    private final VoucherMapper vouchers;
    private final BranchMapper branches;
    private final VoucherLimits limits;
    private final CachedVouchers cached;

    ShopStates(
            ShopStateMapper states,
            VoucherMapper vouchers,
            BranchMapper branches,
            VoucherLimits limits,
            CachedVouchers cached) {
        this.states = states;
        this.vouchers = vouchers;
        this.branches = branches;
        this.limits = limits;
        this.cached = cached;
    }

    /**
     * Safe to repeat. Returns the listed vouchers that name the shop, changed or not. Whoever creates or lists such a
     * voucher takes one of the same two locks, so either it is found here, or its writer reads the new state.
     */
    @Transactional
    public List<Voucher> apply(ShopState state) {
        var shop = List.of(state.shopId());
        limits.lock(shop, List.of());
        states.save(List.of(state));
        var ids = new ArrayList<>(vouchers.idsListedBy(state.shopId()));
        branches.at(SqlIdList.of(shop)).forEach(branch -> ids.add(branch.voucherId()));
        var listed = vouchers.lockAll(SqlIdList.of(ids));
        var present = byShop(states.findAll(namedBy(listed)));
        var outdated = listed.stream()
                .filter(voucher -> !Availability.of(voucher, present).equals(Availability.storedIn(voucher)))
                .toList();
        outdated.stream()
                .collect(Collectors.groupingBy(voucher -> Availability.of(voucher, present)))
                .forEach((availability, alike) ->
                        vouchers.setAvailability(SqlIdList.of(alike, Voucher::id), availability));
        cached.changed(outdated);
        return vouchers.findAll(SqlIdList.of(ids));
    }

    /** Stores what shop-service has just said. A change among it is still {@link #apply applied} when its event comes. */
    void remember(List<ShopState> answered) {
        states.save(answered.stream()
                .sorted(Comparator.comparingLong(ShopState::shopId))
                .toList());
    }

    /** In a transaction, after {@link VoucherLimits#lock}. Until it ends, these vouchers' shops keep their state. */
    Map<Long, ShopState> lockFor(List<Voucher> some) {
        return byShop(states.lockAll(namedBy(some)));
    }

    private static SqlIdList namedBy(List<Voucher> some) {
        return SqlIdList.of(some.stream()
                .flatMap(voucher -> voucher.namedShops().stream())
                .distinct()
                .toList());
    }

    private static Map<Long, ShopState> byShop(List<ShopState> states) {
        return states.stream().collect(Collectors.toMap(ShopState::shopId, Function.identity()));
    }
}
