package linli.order.lifecycle;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import linli.common.shop.ShopSales;
import linli.common.sql.SqlIdList;
import linli.order.orders.PayType;
import linli.order.orders.Status;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface LifecycleMapper {
    String ACTIONS = """
            JSON_TABLE(#{actions}, '$[*]' COLUMNS (
              order_id BIGINT PATH '$.orderId', user_id BIGINT PATH '$.action.userId', key_id BIGINT PATH '$.action.keyId',
              shop_id BIGINT PATH '$.action.shopId', reason VARCHAR(1024) CHARACTER SET utf8mb4 PATH '$.action.reason')) a
            """;

    /** Where Linli itself acted, there is neither {@code actorId} nor {@code keyId}. */
    @Schema(name = "OrderStep")
    record Event(
            String step,
            @Nullable Long actorId,
            @Nullable Long keyId,
            @Nullable Long shopId,
            @Nullable String reason,
            Instant time) {}

    /**
     * Counts only the orders that were still in {@code from}, so of two steps that race, one wins. Rechecks pass over
     * redeemed orders, so one whose redemption is reversed is due at once. One that was due stays so when it is paid.
     */
    @Update("""
            UPDATE voucher_order
            SET status = #{to}, pay_type = COALESCE(#{payType}, pay_type),
                retry_at = CASE WHEN #{to} != 'PAID' THEN NULL WHEN #{from} = 'REDEEMED' THEN NOW(3) ELSE retry_at END,
                redeemed_at = NULL, redeemed_shop_id = NULL, redeemed_by = NULL, redeemed_by_key = NULL
            WHERE id IN (${ids}) AND status = #{from}""")
    int move(SqlIdList ids, Status from, Status to, @Nullable PayType payType);

    /** As {@link #move}, for the one step that stores something different in each order. */
    @Update("UPDATE " + ACTIONS + """
            STRAIGHT_JOIN voucher_order o ON o.id = a.order_id
            SET status = 'REDEEMED', retry_at = NULL,
                redeemed_at = #{time}, redeemed_shop_id = a.shop_id, redeemed_by = a.user_id, redeemed_by_key = a.key_id
            WHERE status = 'PAID'
            """)
    int redeem(String actions, Instant time);

    @Insert("""
            INSERT INTO order_history (order_id, step, actor_id, key_id, shop_id, reason, at)
            SELECT order_id, #{step}, user_id, key_id, shop_id, reason, NOW(3) FROM
            """ + ACTIONS)
    void record(String actions, Step step);

    /** The creation and the latest steps. Only redeeming and reversing can be repeated without end. */
    @Select("""
            SELECT step, actor_id, key_id, shop_id, IF(#{withReasons}, reason, NULL) AS reason, at AS time FROM (
              SELECT 0 AS id, 'CREATE' AS step, user_id AS actor_id, NULL AS key_id, NULL AS shop_id, NULL AS reason, created_at AS at
              FROM voucher_order WHERE id = #{orderId}
              UNION ALL (SELECT id, step, actor_id, key_id, shop_id, reason, at FROM order_history FORCE INDEX (by_order)
                         WHERE order_id = #{orderId} ORDER BY id DESC LIMIT 100)) events
            ORDER BY id""")
    List<Event> history(long orderId, boolean withReasons);

    @Select("""
            SELECT actor_id AS user_id, key_id, shop_id, reason FROM order_history FORCE INDEX (by_order)
            WHERE order_id = #{orderId} ORDER BY id DESC LIMIT 1""")
    Optional<Action> latestAction(long orderId);

    @Insert("""
            INSERT INTO redeem_code (order_id, code)
            SELECT id, code FROM JSON_TABLE(#{codes}, '$[*]' COLUMNS (id BIGINT PATH '$.orderId', code CHAR(14) PATH '$.code')) c""")
    void insertCodes(String codes);

    @Select("""
            SELECT id FROM voucher_order o FORCE INDEX (PRIMARY)
            WHERE id > #{after} AND imported AND status IN ('PAID', 'REDEEMED')
              AND NOT EXISTS (SELECT 1 FROM redeem_code WHERE order_id = o.id)
            ORDER BY id LIMIT #{limit}""")
    List<Long> paidWithoutCode(long after, int limit);

    @Insert("""
            INSERT INTO shop_sales (shop_id, paid_orders, version) VALUES (#{shopId}, #{change}, 1)
            ON DUPLICATE KEY UPDATE paid_orders = paid_orders + #{change}, version = version + 1""")
    void countSales(long shopId, int change);

    @Select("SELECT shop_id, paid_orders, version FROM shop_sales WHERE shop_id IN (${shopIds})")
    List<ShopSales> salesOf(@Param("shopIds") SqlIdList shopIds);
}
