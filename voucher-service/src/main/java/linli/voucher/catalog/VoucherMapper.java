package linli.voucher.catalog;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface VoucherMapper {
    String VOUCHERS = """
            SELECT id, version, shop_id, flash, title, sub_title, rules, pay_value, actual_value, listed,
                   pay_within_seconds, use_by, quota, begin_time, end_time, unsold, named_shop_ids, shop_ids,
                   shop_unavailable, valid_days, valid_hours, per_buyer_limit, images, withdrawn_by_admin,
                   withdraw_reason, quota_cap
            FROM voucher
            """;

    /** A cap holds for one version only, so every other change removes it. */
    String NEXT_VERSION = "version = version + 1, quota_cap = NULL";

    /** It gets its id when it is inserted. */
    final class NewRow {
        final Voucher it;
        final Availability availability;
        final @Nullable Long openedBy;
        long id;

        NewRow(Voucher it, Availability availability, @Nullable Long openedBy) {
            this.it = it;
            this.availability = availability;
            this.openedBy = openedBy;
        }
    }

    /** Of a shop or a merchant. */
    record Count(long id, int vouchers) {}

    record ShopCount(long id, int listed, int total) {}

    @Insert("""
            <script>
            INSERT INTO voucher (version, shop_id, flash, title, sub_title, rules, pay_value, actual_value, listed,
                                 pay_within_seconds, use_by, quota, begin_time, end_time, opened_by, named_shop_ids,
                                 shop_ids, shop_unavailable, valid_days, valid_hours, per_buyer_limit, images)
            VALUES <foreach collection="list" item="row" separator=",">
              (#{row.it.version}, #{row.it.shopId}, #{row.it.flash}, #{row.it.title}, #{row.it.subTitle},
               #{row.it.rules}, #{row.it.payValue}, #{row.it.actualValue}, #{row.it.listed}, #{row.it.payWithinSeconds},
               #{row.it.useBy}, #{row.it.quota}, #{row.it.beginTime}, #{row.it.endTime}, #{row.openedBy},
               #{row.it.namedShopIds}, #{row.availability.shopIds}, #{row.availability.shopUnavailable},
               #{row.it.validDays}, #{row.it.validHours}, #{row.it.perBuyerLimit}, #{row.it.images})
            </foreach>
            </script>""")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void insertAll(List<NewRow> rows);

    @Update("""
            UPDATE voucher
            SET version = #{it.version}, title = #{it.title}, sub_title = #{it.subTitle}, rules = #{it.rules},
                pay_value = #{it.payValue}, actual_value = #{it.actualValue}, listed = #{it.listed},
                pay_within_seconds = #{it.payWithinSeconds}, use_by = #{it.useBy}, begin_time = #{it.beginTime},
                end_time = #{it.endTime}, named_shop_ids = #{it.namedShopIds}, shop_ids = #{availability.shopIds},
                shop_unavailable = #{availability.shopUnavailable}, valid_days = #{it.validDays},
                valid_hours = #{it.validHours}, per_buyer_limit = #{it.perBuyerLimit}, images = #{it.images},
                quota_cap = NULL
            WHERE id = #{it.id}""")
    void update(Voucher it, Availability availability);

    @Update(
            "UPDATE voucher SET shop_ids = #{availability.shopIds}, shop_unavailable = #{availability.shopUnavailable}, "
                    + NEXT_VERSION + " WHERE id IN (${ids})")
    void setAvailability(SqlIdList ids, Availability availability);

    @Update("UPDATE voucher SET withdrawn_by_admin = #{byAdmin}, withdraw_reason = #{reason} WHERE id = #{id}")
    void setWithdrawal(long id, boolean byAdmin, @Nullable String reason);

    @Update("UPDATE voucher SET unsold = NULL, opened_by = #{openedBy,jdbcType=BIGINT} WHERE id = #{id}")
    void reopen(long id, @Nullable Long openedBy);

    @Select(VOUCHERS + "WHERE id = #{id}")
    Optional<Voucher> find(long id);

    @Select(VOUCHERS + "WHERE id = #{id} FOR UPDATE")
    Voucher lock(long id);

    @Select(VOUCHERS + "FORCE INDEX (PRIMARY) WHERE id IN (${ids}) ORDER BY id FOR UPDATE")
    List<Voucher> lockAll(@Param("ids") SqlIdList ids);

    @Update("UPDATE voucher SET quota = quota + #{units}, unsold = unsold + #{units}, " + NEXT_VERSION
            + " WHERE id = #{id}")
    void restock(long id, int units);

    @Update("UPDATE voucher SET quota_cap = #{cap}, version = version + 1 WHERE id = #{id}")
    void cap(long id, int cap);

    @Update("UPDATE voucher SET " + NEXT_VERSION + " WHERE id = #{id} AND version = #{version}")
    void removeCap(long id, int version);

    @Select(VOUCHERS + """
            FORCE INDEX (capped)
            WHERE quota_cap IS NOT NULL AND changed_at < NOW(3) - INTERVAL #{seconds} SECOND LIMIT #{limit}""")
    List<Voucher> cappedForLongerThan(long seconds, int limit);

    @Select("SELECT id FROM voucher WHERE shop_id = #{shopId} AND listed = TRUE")
    List<Long> idsListedBy(long shopId);

    @Update("UPDATE voucher SET listed = FALSE, " + NEXT_VERSION + " WHERE id = #{id} AND listed")
    void withdraw(long id);

    @Select(VOUCHERS + "WHERE id IN (${ids}) ORDER BY id")
    List<Voucher> findAll(@Param("ids") SqlIdList ids);

    @Select(VOUCHERS + "FORCE INDEX (by_shop) WHERE shop_id IN (${ids}) AND listed = TRUE ORDER BY id")
    List<Voucher> listedBy(@Param("ids") SqlIdList ids);

    @Select(VOUCHERS + """
            FORCE INDEX (of_shop)
            WHERE shop_id = #{shopId} AND id < #{before} ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}""")
    List<Voucher> ofShop(long shopId, long before, int offset, int limit);

    @Select("""
            SELECT shop_id AS id, COUNT(*) AS vouchers FROM voucher
            WHERE shop_id IN (${ids}) AND listed = TRUE GROUP BY shop_id""")
    List<Count> countListedBy(@Param("ids") SqlIdList ids);

    @Select("""
            SELECT shop_id AS id, SUM(listed) AS listed, COUNT(*) AS total FROM voucher
            WHERE shop_id IN (${ids}) GROUP BY shop_id""")
    List<ShopCount> countOfShops(@Param("ids") SqlIdList ids);

    @Select(VOUCHERS + "FORCE INDEX (sales) WHERE flash = TRUE AND id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Voucher> salesAfter(long afterId, int limit);

    @Select("""
            SELECT opened_by AS id, COUNT(*) AS vouchers FROM voucher
            WHERE opened_by IN (${ids}) AND unsold IS NULL GROUP BY opened_by""")
    List<Count> countUnretiredOf(@Param("ids") SqlIdList merchants);

    @Select("SELECT id FROM voucher_limit_lock WHERE id IN (${ids}) ORDER BY id FOR UPDATE")
    List<Integer> lockLimits(@Param("ids") SqlIdList ids);

    @Select("""
            SELECT id FROM voucher FORCE INDEX (in_redis)
            WHERE flash = TRUE AND unsold IS NULL AND id > #{afterId} ORDER BY id LIMIT #{limit}""")
    List<Long> unretiredAfter(long afterId, int limit);

    @Select("""
            SELECT id FROM voucher FORCE INDEX (last_changed)
            WHERE flash = TRUE AND unsold IS NULL AND changed_at > NOW(3) - INTERVAL #{seconds} SECOND
            ORDER BY changed_at DESC LIMIT #{limit}""")
    List<Long> unretiredChangedWithin(long seconds, int limit);

    @Select("SELECT id FROM voucher WHERE id IN (${ids}) AND changed_at < NOW(3) - INTERVAL #{seconds} SECOND")
    Set<Long> unchangedFor(SqlIdList ids, long seconds);

    /** False if the voucher has changed since that version was read. */
    @Update("UPDATE voucher SET unsold = #{unsold} WHERE id = #{id} AND version = #{version}")
    boolean retire(long id, int version, int unsold);
}
