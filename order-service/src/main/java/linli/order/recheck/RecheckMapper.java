package linli.order.recheck;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface RecheckMapper {

    record Position(long id, Instant time) {}

    /** A recheck that is under way starts again. */
    @Insert("""
            INSERT INTO voucher_recheck (voucher_id, requested_at, due_at)
            SELECT id, NOW(6), NOW(3) FROM (VALUES ${voucherIds}) voucher (id)
            ON DUPLICATE KEY UPDATE requested_at = NOW(6), status = 'UNPAID', after_time = NULL, after_id = 0""")
    void request(@Param("voucherIds") SqlIdList voucherIds);

    @Select("""
            SELECT voucher_id, requested_at, status, after_time, after_id FROM voucher_recheck
            WHERE due_at <= NOW(3) ORDER BY due_at LIMIT 1""")
    Optional<Recheck> longestDue();

    /** False if another instance has taken it. */
    @Update("""
            UPDATE voucher_recheck SET due_at = NOW(3) + INTERVAL #{seconds} SECOND
            WHERE voucher_id = #{voucherId} AND due_at <= NOW(3)""")
    boolean reserve(long voucherId, long seconds);

    @Select("SELECT COUNT(*) FROM sale_ledger WHERE voucher_id = #{voucherId} FOR SHARE")
    int awaitClaims(long voucherId);

    @Select("SELECT COUNT(*) FROM order_count WHERE voucher_id = #{voucherId} AND status = 'UNPAID' FOR SHARE")
    int awaitPurchases(long voucherId);

    @Select("""
            <script>SELECT id, created_at AS time FROM voucher_order FORCE INDEX (by_voucher)
            WHERE voucher_id = #{recheck.voucherId} AND status = #{recheck.status}
            <if test="!first">
              AND (created_at > #{recheck.afterTime} OR (created_at = #{recheck.afterTime} AND id > #{recheck.afterId}))
            </if> ORDER BY created_at, id LIMIT #{limit}</script>""")
    List<Position> nextOrders(Recheck recheck, boolean first, int limit);

    @Update("""
            UPDATE voucher_recheck SET status = #{status}, after_time = #{afterTime}, after_id = #{afterId}
            WHERE voucher_id = #{voucherId} AND requested_at = #{requestedAt}""")
    void save(Recheck recheck);

    @Delete("DELETE FROM voucher_recheck WHERE voucher_id = #{voucherId} AND requested_at = #{requestedAt}")
    void finish(Recheck recheck);

    @Update("UPDATE voucher_recheck SET due_at = NOW(3) WHERE voucher_id = #{voucherId}")
    void release(long voucherId);
}
