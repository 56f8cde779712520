package linli.order.client;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.batch.Batching;
import linli.common.batch.GroupCommit;
import linli.common.shop.ShopApi;
import linli.order.OrderCode;
import org.springframework.stereotype.Component;

/** Asks shop-service who may manage a shop, so call it outside any transaction. Checks that arrive together share a call. */
@Component
public class ShopAccess {
    private final GroupCommit<ShopApi.AccessQuery, ShopApi.Access> queries;
    private final Function<Long, Boolean> cashiers;

    ShopAccess(ShopClient shops) {
        this.queries = new GroupCommit<>(Batching.OVERLAPPING, shops::access);
        this.cashiers = Batching.byId(
                ids -> shops.cashiersAmong(List.copyOf(ids)).stream()
                        .distinct()
                        .collect(Collectors.toMap(id -> id, _ -> true)),
                false);
    }

    /** An admin manages every shop, even one that is gone. */
    public boolean isManager(Caller caller, long shopId) {
        return caller.is(Role.ADMIN) || relationOf(caller, shopId) == ShopApi.Relation.MANAGER;
    }

    /** Refuses unless the shop exists and the caller may manage it. */
    public void checkManager(Caller caller, long shopId) {
        switch (relationOf(caller, shopId)) {
            case MANAGER -> {}
            case STAFF, KEY, NONE -> throw new Refusal(Code.FORBIDDEN);
            case NO_SUCH_SHOP -> throw new Refusal(OrderCode.SHOP_NOT_FOUND, "shopId");
        }
    }

    public boolean isManagerOrKey(Caller caller, long shopId) {
        return caller.isKey() ? accessOf(caller, shopId).relation() == ShopApi.Relation.KEY : isManager(caller, shopId);
    }

    /** As {@link #checkManager}, but the shop's keys pass too. */
    public void checkManagerOrKey(Caller caller, long shopId) {
        if (!caller.isKey()) {
            checkManager(caller, shopId);
        } else if (!isManagerOrKey(caller, shopId)) {
            throw new Refusal(Code.FORBIDDEN);
        }
    }

    /** Of any shop. */
    public boolean isCashier(Caller caller) {
        return cashiers.apply(caller.id());
    }

    public ShopApi.Access accessOf(Caller caller, long shopId) {
        return queries.call(new ShopApi.AccessQuery(caller, shopId));
    }

    private ShopApi.Relation relationOf(Caller caller, long shopId) {
        return caller.is(Role.MERCHANT) ? accessOf(caller, shopId).relation() : ShopApi.Relation.NONE;
    }
}
