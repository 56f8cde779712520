package linli.shop.staff;

import java.util.List;

/** One shop's cashiers, in the order in which they were added. */
public record Cashiers(List<Long> userIds) {
    public static final Cashiers NONE = new Cashiers(List.of());

    public boolean include(long userId) {
        return userIds.contains(userId);
    }
}
