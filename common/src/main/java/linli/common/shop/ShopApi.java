package linli.common.shop;

import java.util.List;
import linli.common.api.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by shop-service. */
public interface ShopApi {

    record AccessQuery(Caller caller, long shopId) {}

    /** What a caller is to a shop. */
    enum Relation {
        /** The merchant who owns it, or an admin. */
        MANAGER,
        /** One of its cashiers. */
        STAFF,
        /** One of its API keys. */
        KEY,
        NONE,
        /** Only for merchants and admins. Everybody else gets {@link #NONE}, whether or not the shop exists. */
        NO_SUCH_SHOP
    }

    /** The status is null if there is no such shop. */
    record Access(Relation relation, @Nullable ShopStatus status) {}

    /** Answers in the order of the queries, and reflects every write that has returned. It changes nothing. */
    @PostMapping("/internal/shops/access")
    List<Access> access(@RequestBody List<AccessQuery> queries);

    /** Leaves out unknown ids. It is a POST because hundreds of ids would not fit into a URL. */
    @PostMapping("/internal/shops/states")
    List<ShopState> states(@RequestBody List<Long> shopIds);

    /** Returns those of the users who are a cashier of any shop. */
    @PostMapping("/internal/shops/cashiers")
    List<Long> cashiersAmong(@RequestBody List<Long> userIds);

    /** Returns those of the ids that are shops. */
    @GetMapping("/internal/shops/existing")
    List<Long> existing(@RequestParam("ids") List<Long> shopIds);
}
