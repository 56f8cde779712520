package linli.order.terms;

import java.time.Instant;
import java.util.List;
import linli.common.sale.Terms;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface TermsMapper {

    @Select("""
            SELECT EXISTS (
              SELECT 1 FROM voucher_terms WHERE voucher_id = #{voucherId} AND version = #{version} AND last_used = CURDATE())""")
    boolean isUsedToday(long voucherId, int version);

    /** What is stored of a version never changes. */
    @Insert("""
            INSERT INTO voucher_terms
              (voucher_id, version, shop_id, pay_value, use_by, actual_value, sub_title, rules, shop_ids, valid_days, valid_hours,
               per_buyer_limit, first_used, last_used)
            VALUES (#{terms.voucherId}, #{terms.version}, #{terms.shopId}, #{terms.payValue}, #{terms.useBy},
                    #{terms.actualValue}, #{terms.subTitle}, #{terms.rules}, #{shopIds}, #{validDays}, #{terms.validHours},
                    #{terms.perBuyerLimit}, CURDATE(), CURDATE())
            ON DUPLICATE KEY UPDATE last_used = GREATEST(last_used, CURDATE())""")
    void use(Terms terms, @Nullable String shopIds, @Nullable String validDays);

    @Insert(
            "INSERT INTO voucher_terms_shop (shop_id, voucher_id, version) VALUES ${rows} ON DUPLICATE KEY UPDATE version = version")
    void addShops(@Param("rows") SqlIdList rows);

    @Insert("""
            INSERT INTO voucher_terms (voucher_id, version, shop_id, first_used, last_used)
            VALUES (#{voucherId}, 0, #{shopId}, CURDATE(), CURDATE())
            ON DUPLICATE KEY UPDATE last_used = GREATEST(last_used, CURDATE())""")
    void useUnknown(long voucherId, long shopId);

    @Insert("""
            INSERT INTO voucher_terms (voucher_id, version, shop_id, first_used, last_used)
            SELECT * FROM (
              SELECT voucher_id, 0 AS version, (SELECT shop_id FROM voucher_order WHERE voucher_id = #{voucherId} LIMIT 1) AS shop,
                     DATE(MIN(created_at)) AS first_day, DATE(MAX(created_at)) AS last_day
              FROM voucher_order FORCE INDEX (by_voucher) WHERE voucher_id = #{voucherId} GROUP BY voucher_id) loaded
            ON DUPLICATE KEY UPDATE first_used = LEAST(first_used, first_day), last_used = GREATEST(last_used, last_day)""")
    void useForLoaded(long voucherId);

    @Select("""
            SELECT voucher_id FROM voucher_terms WHERE actual_value IS NULL AND voucher_id > #{after}
            ORDER BY voucher_id LIMIT #{limit}""")
    List<Long> unfilled(long after, int limit);

    @Update("""
            UPDATE voucher_terms SET actual_value = #{actualValue}, sub_title = #{subTitle}, rules = #{rules}
            WHERE voucher_id = #{voucherId} AND version = 0 AND actual_value IS NULL""")
    void fill(Terms present);

    /** From a day earlier, since midnight may fall between using the terms and inserting the order. */
    @Select("""
            SELECT DISTINCT voucher_id FROM voucher_terms
            WHERE shop_id = #{shopId} AND last_used >= DATE(#{from}) - INTERVAL 1 DAY
              AND first_used <= DATE(#{until})""")
    List<Long> vouchersOrdered(long shopId, Instant from, Instant until);
}
