package linli.system.order;

import static linli.system.harness.Eventually.await;

import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.JsonNode;

/** Changes the statuses of shops as an admin, and follows their closures. */
record ShopCloser(ApiClient admin, Cluster cluster) {

    /** Returns the preview. */
    JsonNode set(long shopId, String status) {
        return admin.put("/shop/" + shopId + "/status", Map.of("status", status, "reason", "a test"))
                .data();
    }

    JsonNode preview(long shopId) {
        return admin.put("/shop/" + shopId + "/status", Map.of("status", "CLOSED", "dryRun", true))
                .data();
    }

    JsonNode progress(long shopId) {
        return admin.get("/shop/" + shopId + "/closure").data();
    }

    /** Returns the progress once the job has done all that it will. */
    JsonNode close(long shopId) {
        set(shopId, "CLOSED");
        awaitJob(shopId);
        return progress(shopId);
    }

    /** After this, an order that is unchanged has been left alone on purpose. */
    void awaitJob(long shopId) {
        await("the rechecks of shop " + shopId)
                .until(() -> cluster.sql("""
                        USE linli_order;
                        SELECT 1 FROM shop_state WHERE shop_id = %d AND to_recheck
                        UNION SELECT 1 FROM voucher_recheck WHERE voucher_id IN (
                          SELECT voucher_id FROM voucher_terms WHERE shop_id = %<d
                          UNION SELECT voucher_id FROM voucher_terms_shop WHERE shop_id = %<d)""".formatted(shopId)).isBlank());
    }
}
