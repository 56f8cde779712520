package linli.system.deployment;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One container of ours, as compose or kustomize renders it.
 *
 * @param mounts the paths at which it has volumes
 */
record Container(String name, Image image, Map<String, String> environment, Set<String> mounts, long memoryBytes) {
    static final List<String> SERVICES =
            List.of("user-service", "shop-service", "voucher-service", "order-service", "feed-service", "gateway");
}
