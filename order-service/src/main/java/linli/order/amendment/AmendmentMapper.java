package linli.order.amendment;

import java.time.Instant;
import java.util.List;
import linli.common.sale.UnpaidOrdersWithdrawn;
import linli.common.sale.UseByExtended;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface AmendmentMapper {

    /** {@code useBy} is null if the order no longer expires. */
    record Extension(long orderId, @Nullable Instant useBy) {}

    @Insert("""
            INSERT INTO voucher_amendment (voucher_id, amended_version, withdrawn_version)
            VALUES (#{voucherId}, #{version}, #{version})
            ON DUPLICATE KEY UPDATE amended_version = GREATEST(amended_version, #{version}),
                                    withdrawn_version = GREATEST(withdrawn_version, #{version})""")
    void markWithdrawn(UnpaidOrdersWithdrawn withdrawal);

    @Insert("""
            INSERT INTO voucher_amendment (voucher_id, amended_version, withdrawn_version)
            VALUES (#{voucherId}, #{version} - 1, -1)
            ON DUPLICATE KEY UPDATE amended_version = GREATEST(amended_version, #{version} - 1)""")
    void markExtended(UseByExtended extension);

    @Insert("""
            INSERT INTO use_by_extension (voucher_id, version, use_by) VALUES (#{voucherId}, #{version}, #{useBy})
            ON DUPLICATE KEY UPDATE version = version""")
    void addExtension(UseByExtended extension);

    /**
     * Each order gets the latest of the dates that its voucher was given after it was bought, if that is later than its
     * own. The dates are compared once for each version of the terms, and not for each order.
     */
    @Select("""
            SELECT o.id AS order_id, later.use_by
            FROM (SELECT bought.voucher_id, bought.terms_version, IF(COUNT(e.use_by) < COUNT(*), NULL, MAX(e.use_by)) AS use_by
                  FROM (SELECT DISTINCT voucher_id, terms_version FROM voucher_order WHERE id IN (${ids})) bought
                  STRAIGHT_JOIN use_by_extension e ON e.voucher_id = bought.voucher_id AND e.version > bought.terms_version
                  GROUP BY bought.voucher_id, bought.terms_version) later
            JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.voucher_id = later.voucher_id AND o.terms_version = later.terms_version
            WHERE o.id IN (${ids}) AND o.status IN ('UNPAID', 'PAID')
              AND o.use_by IS NOT NULL AND (later.use_by IS NULL OR later.use_by > o.use_by)""")
    List<Extension> extensionsOf(@Param("ids") SqlIdList orderIds);

    @Update("UPDATE voucher_order SET use_by = #{useBy} WHERE id IN (${orderIds})")
    void setUseBy(SqlIdList orderIds, @Nullable Instant useBy);
}
