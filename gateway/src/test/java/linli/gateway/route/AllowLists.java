package linli.gateway.route;

import java.util.List;
import java.util.Map;

public final class AllowLists {
    private AllowLists() {}

    /** Of these open calls, spelt as in {@code routes.yaml}. */
    public static AllowList of(String... lines) {
        return new AllowList(new RouteSettings(Map.of("service", new RouteSettings.Calls(List.of(lines), List.of()))));
    }
}
