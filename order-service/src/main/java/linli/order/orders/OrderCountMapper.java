package linli.order.orders;

import java.util.List;
import java.util.Optional;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface OrderCountMapper {
    String COUNTED = """
            (SELECT CONCAT(status) AS status, slot, orders FROM order_count WHERE voucher_id = #{voucherId}
             UNION ALL SELECT 'UNPAID', 0, accepted FROM sale_ledger WHERE voucher_id = #{voucherId}) counted
            """;

    record Count(Status status, long orders) {}

    @Select("SELECT status, SUM(orders) AS orders FROM " + COUNTED + "GROUP BY status HAVING SUM(counted.orders) > 0")
    List<Count> of(long voucherId);

    @Insert("""
            INSERT INTO order_count (voucher_id, status, slot, orders) VALUES (#{voucherId}, #{status}, #{slot}, #{orders})
            ON DUPLICATE KEY UPDATE orders = orders + #{orders}""")
    void add(long voucherId, Status status, int slot, long orders);

    /** Each row is a voucher and a difference. A negative one is for {@code from}, and a positive one for {@code to}. */
    @Insert("""
            INSERT INTO order_count (voucher_id, status, slot, orders)
            SELECT voucher, IF(difference < 0, #{from}, #{to}), #{slot}, difference FROM (VALUES ${rows}) moved (voucher, difference)
            ON DUPLICATE KEY UPDATE orders = orders + difference""")
    void move(Status from, Status to, int slot, SqlIdList rows);

    @Select("SELECT MIN(voucher_id) FROM voucher_order WHERE voucher_id > #{after}")
    Optional<Long> nextVoucher(long after);

    /** For each status whose count is wrong, what its slot of uncounted orders should hold. Steps do not change that. */
    @Select("""
            SELECT status, SUM(IF(slot = -1, 0, orders)) AS orders FROM (
              SELECT CONCAT(status) AS status, 0 AS slot, orders FROM (
                SELECT status, COUNT(*) AS orders FROM voucher_order WHERE voucher_id = #{voucherId} GROUP BY status) found
              UNION ALL SELECT status, slot, -orders FROM
            """ + COUNTED + ") differences GROUP BY status HAVING SUM(differences.orders) != 0")
    List<Count> corrections(long voucherId);

    @Insert("""
            INSERT INTO order_count (voucher_id, status, slot, orders) VALUES (#{voucherId}, #{status}, -1, #{orders})
            ON DUPLICATE KEY UPDATE orders = #{orders}""")
    void setUncounted(long voucherId, Status status, long orders);
}
