package linli.order.orders;

import java.time.Instant;
import java.util.List;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface OrderMapper {
    String COLUMNS_BEFORE_RULES = """
            SELECT o.id, o.voucher_id, o.user_id, o.shop_id, flash, title, o.pay_value, status, created_at AS create_time,
                   pay_before, o.use_by, pay_type, redeemed_at AS redeem_time, c.code AS redeem_code, t.actual_value, t.sub_title,
                   IF(status = 'REDEEMED', COALESCE(redeemed_shop_id, o.shop_id), NULL) AS redeemed_shop_id, redeemed_by,
                   redeemed_by_key, t.valid_days AS stored_valid_days, t.valid_hours,
                   IF(status IN ('UNPAID', 'CANCELLED'), CASE
                     WHEN (SELECT s.status FROM shop_state s WHERE s.shop_id = o.shop_id) = 'CLOSED' THEN 'SHOP_CLOSED'
                     WHEN (SELECT withdrawn_version FROM voucher_amendment a WHERE a.voucher_id = o.voucher_id) >= terms_version
                       THEN 'WITHDRAWN'
                     WHEN (SELECT s.status FROM shop_state s WHERE s.shop_id = o.shop_id) = 'SUSPENDED' THEN 'SHOP_SUSPENDED'
                   END, NULL) AS obstacle,
            """;

    String LAST_CHANCE_AND_TABLES = """
            , IF(flash AND status = 'UNPAID', EXISTS (
                SELECT 1 FROM sale_expiry e WHERE e.voucher_id = o.voucher_id AND e.user_id = o.user_id AND given_up + 1 >=
            """ + BarringRule.ORDERS_TO_BAR + """
              ), FALSE) AS last_chance
            FROM voucher_order o LEFT JOIN redeem_code c ON c.order_id = o.id
            LEFT JOIN voucher_terms t ON t.voucher_id = o.voucher_id AND t.version = o.terms_version
            """;

    String ORDERS = COLUMNS_BEFORE_RULES + "t.rules, COALESCE(t.shop_ids, o.shop_id) AS stored_shop_ids"
            + LAST_CHANCE_AND_TABLES;

    @Select(ORDERS + "WHERE o.id IN (${ids})")
    List<Order> find(@Param("ids") SqlIdList ids);

    @Select(ORDERS + "WHERE o.id IN (${ids}) ORDER BY o.id FOR UPDATE OF o")
    List<Order> lock(@Param("ids") SqlIdList ids);

    @Select(ORDERS + "WHERE o.id IN (${ids}) FOR UPDATE OF o SKIP LOCKED")
    List<Order> tryLock(@Param("ids") SqlIdList ids);

    @Select("<script>" + ORDERS + """
            WHERE c.code IN (<foreach collection="codes" item="code" separator=",">#{code}</foreach>)</script>""")
    List<Order> withCodes(@Param("codes") List<String> codes);

    /**
     * The first page of each of many buyers, in no order. Inside a lateral join, MySQL reads the index backwards and
     * stops early only if the sort names all of its columns.
     */
    @Select("<script>" + ORDERS + """
            JOIN (SELECT newest.id FROM (VALUES ${buyers}) buyer (id), LATERAL (
                    <foreach collection="statuses" item="status" separator="UNION ALL">
                      (SELECT id FROM voucher_order FORCE INDEX (by_buyer) WHERE user_id = buyer.id AND status = #{status}
                       ORDER BY user_id DESC, status DESC, id DESC LIMIT #{limit})
                    </foreach> ORDER BY id DESC LIMIT #{limit}) newest) page ON page.id = o.id</script>""")
    List<Order> firstPages(SqlIdList buyers, List<Status> statuses, int limit);

    /** The index holds each status in order, so a page is cut from the first rows of each. */
    @Select("<script>" + ORDERS + """
            JOIN (<foreach collection="statuses" item="status" separator="UNION ALL">
                    (SELECT id FROM voucher_order FORCE INDEX (by_buyer)
                     WHERE user_id = #{buyer} AND status = #{status} AND #{before} > id ORDER BY id DESC LIMIT #{end})
                  </foreach> ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}) page ON page.id = o.id
            ORDER BY o.id DESC</script>""")
    List<Order> ofBuyer(long buyer, List<Status> statuses, long before, int offset, int limit, int end);

    @Select("<script>" + ORDERS + """
            JOIN (<foreach collection="statuses" item="status" separator="UNION ALL">
                    (SELECT created_at AS at, id FROM voucher_order FORCE INDEX (by_voucher)
                     WHERE voucher_id = #{voucherId} AND status = #{status}
                       AND (created_at > #{after.time} OR (created_at = #{after.time} AND id > #{after.id}))
                     ORDER BY created_at, id LIMIT #{end})
                  </foreach> ORDER BY at, id LIMIT #{limit} OFFSET #{offset}) page ON page.id = o.id
            ORDER BY o.created_at, o.id</script>""")
    List<Order> ofVoucher(long voucherId, List<Status> statuses, OrderSortKey after, int offset, int limit, int end);

    /** The orders of one voucher in one status, which lie together in an index, and when the latest was placed. */
    record Group(long voucherId, Status status, Instant latest) {}

    @Select("""
            SELECT voucher.id AS voucher_id, newest.status, newest.created_at AS latest FROM (VALUES ${voucherIds}) voucher (id), LATERAL (
              SELECT status, created_at FROM voucher_order FORCE INDEX (by_voucher)
              WHERE voucher_id = voucher.id AND status = #{status}
              ORDER BY voucher_id DESC, status DESC, created_at DESC LIMIT 1) newest""")
    List<Group> groups(SqlIdList voucherIds, Status status);

    /** A union, since inside a lateral join MySQL would reach {@code before} by reading all that is newer. */
    @Select("""
            <script><foreach collection="groups" item="group" separator="UNION ALL">
              (SELECT created_at AS time, id FROM voucher_order FORCE INDEX (by_voucher)
               WHERE voucher_id = #{group.voucherId} AND status = #{group.status} AND created_at >= #{from}
                 AND (#{before.time} > created_at OR (created_at = #{before.time} AND #{before.id} > id))
               ORDER BY created_at DESC, id DESC LIMIT #{limit})
            </foreach></script>""")
    List<OrderSortKey> newestOfEach(List<Group> groups, Instant from, OrderSortKey before, int limit);

    @Select(COLUMNS_BEFORE_RULES + "CAST(NULL AS CHAR) AS rules, CAST(NULL AS CHAR) AS stored_shop_ids"
            + LAST_CHANCE_AND_TABLES + "WHERE o.id IN (${ids}) ORDER BY o.created_at DESC, o.id DESC")
    List<Order> findWithoutRules(@Param("ids") SqlIdList ids);

    /** Not {@code NOT IN}, which nothing passes when the list is empty and so {@code NULL}. */
    @Select("""
            SELECT id, voucher_id FROM voucher_order
            WHERE due_at <= NOW(3) AND (voucher_id IN (${exceptVouchers})) IS NOT TRUE ORDER BY due_at LIMIT #{limit}""")
    List<Orders.Due> due(int limit, SqlIdList exceptVouchers);

    /** By random times, so that orders which were postponed together are next tried apart. */
    @Update("""
            UPDATE voucher_order SET retry_at = NOW(3) + INTERVAL 5 + FLOOR(RAND() * 55) SECOND
            WHERE id IN (${ids}) AND due_at <= NOW(3)""")
    void postpone(@Param("ids") SqlIdList ids);

    /**
     * The time to pay counts from here, so a backlog never shortens it. It ends at {@code use_by} at the latest. An order
     * that a closure or an amendment has overtaken is due at once, since the recheck of its voucher may be over.
     */
    @Insert("""
            INSERT INTO voucher_order
              (id, voucher_id, terms_version, user_id, shop_id, flash, title, pay_value, status, created_at, pay_before, use_by,
               retry_at)
            SELECT id, dated.voucher_id, terms_version, buyer, dated.shop_id, flash, title, pay_value, dated.status, NOW(3),
                   IF(use_by < deadline, use_by, deadline), use_by,
                   IF(dated.status = 'UNPAID' AND (s.status = 'CLOSED' OR terms_version <= a.amended_version), NOW(3), NULL)
            FROM (SELECT o.*, NOW(3) + INTERVAL pay_within SECOND AS deadline,
                         TIMESTAMP'1970-01-01 00:00:00' + INTERVAL use_by_millis * 1000 MICROSECOND AS use_by
                  FROM JSON_TABLE(#{orders}, '$[*]' COLUMNS (
                    voucher_id BIGINT PATH '$.voucherId', terms_version INT PATH '$.termsVersion', shop_id BIGINT PATH '$.shopId',
                    title VARCHAR(255) CHARACTER SET utf8mb4 PATH '$.title', pay_value BIGINT PATH '$.payValue',
                    pay_within INT PATH '$.payWithinSeconds', use_by_millis BIGINT PATH '$.useByMillis',
                    flash BOOLEAN PATH '$.flash', status VARCHAR(16) PATH '$.status',
                    NESTED PATH '$.claims[*]' COLUMNS (id BIGINT PATH '$.orderId', buyer BIGINT PATH '$.buyer'))) o) dated
            LEFT JOIN shop_state s FORCE INDEX (PRIMARY) ON s.shop_id = dated.shop_id
            LEFT JOIN voucher_amendment a FORCE INDEX (PRIMARY) ON a.voucher_id = dated.voucher_id""")
    void insert(String orders);
}
