package linli.order.book;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import linli.common.sql.Numbers;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface OrderMapper {
    String ORDERS = """
            SELECT o.id, voucher_id, user_id, shop_id, flash, title, pay_value, status, created_at AS create_time,
                   pay_before, use_by, pay_type, redeemed_at AS redeem_time, c.code AS redeem_code
            FROM voucher_order o LEFT JOIN redeem_code c ON c.order_id = o.id
            """;

    @Select(ORDERS + "WHERE o.id IN (${ids})")
    List<Order> find(@Param("ids") Numbers ids);

    @Select(ORDERS + "WHERE o.id IN (${ids}) ORDER BY o.id FOR UPDATE OF o")
    List<Order> lock(@Param("ids") Numbers ids);

    @Select(ORDERS + "WHERE c.code = #{code}")
    Optional<Order> withCode(String code);

    @Select(ORDERS + """
            WHERE user_id = #{buyer} AND (#{status} IS NULL OR status = #{status})
            ORDER BY o.id DESC LIMIT #{limit} OFFSET #{offset}""")
    List<Order> ofBuyer(long buyer, @Nullable Status status, int offset, int limit);

    /** Left to itself, MySQL would walk the primary key through every other voucher's orders. */
    @Select(ORDERS + """
            JOIN (SELECT id FROM voucher_order FORCE INDEX (by_voucher)
                  WHERE voucher_id = #{voucherId} AND status != 'FAILED' ORDER BY id LIMIT #{limit} OFFSET #{offset}) page
              ON page.id = o.id
            ORDER BY o.id""")
    List<Order> ofVoucher(long voucherId, int offset, int limit);

    /** A page from each voucher, and the newest of those, so that the cost does not grow with the orders. */
    @Select("""
            SELECT newest.id FROM (VALUES ${voucherIds}) voucher (id), LATERAL (
              SELECT id FROM voucher_order FORCE INDEX (by_voucher)
              WHERE voucher_id = voucher.id AND id < #{before} AND created_at >= #{from} AND created_at < #{until}
                AND status != 'FAILED' AND (#{status} IS NULL OR status = #{status})
              ORDER BY voucher_id DESC, id DESC LIMIT #{limit}) newest
            ORDER BY newest.id DESC LIMIT #{limit}""")
    List<Long> newestOf(
            Numbers voucherIds, @Nullable Status status, Instant from, Instant until, long before, int limit);

    record Total(Status status, long orders) {}

    @Select("SELECT status, COUNT(*) FROM voucher_order WHERE voucher_id = #{voucherId} GROUP BY status")
    List<Total> totalsOf(long voucherId);

    record Due(long id, Status status) {}

    @Select("SELECT id, status FROM voucher_order WHERE due_at <= NOW(3) ORDER BY due_at LIMIT #{limit}")
    List<Due> due(int limit);

    /** The time to pay counts from here, so a backlog never shortens it. */
    @Insert("""
            INSERT INTO voucher_order
              (id, voucher_id, user_id, shop_id, flash, title, pay_value, status, created_at, pay_before, use_by)
            SELECT id, voucher_id, buyer, shop_id, flash, title, pay_value, status, NOW(3), NOW(3) + INTERVAL pay_within SECOND,
                   TIMESTAMP'1970-01-01 00:00:00' + INTERVAL use_by * 1000 MICROSECOND
            FROM JSON_TABLE(#{orders}, '$[*]' COLUMNS (
              voucher_id BIGINT PATH '$.terms.voucherId', shop_id BIGINT PATH '$.terms.shopId',
              title VARCHAR(255) CHARACTER SET utf8mb4 PATH '$.terms.title', pay_value BIGINT PATH '$.terms.payValue',
              pay_within INT PATH '$.terms.payWithinSeconds', use_by BIGINT PATH '$.useByMillis',
              flash BOOLEAN PATH '$.flash', status VARCHAR(16) PATH '$.status',
              NESTED PATH '$.claims[*]' COLUMNS (id BIGINT PATH '$.orderId', buyer BIGINT PATH '$.buyer'))) o""")
    void insert(String orders);
}
