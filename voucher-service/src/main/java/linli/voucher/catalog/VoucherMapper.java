package linli.voucher.catalog;

import java.util.List;
import java.util.Optional;
import linli.common.sql.Numbers;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface VoucherMapper {
    String VOUCHERS = """
            SELECT id, version, shop_id, flash, title, sub_title, rules, pay_value, actual_value, listed,
                   pay_within_seconds, use_by, quota, begin_time, end_time, unsold
            FROM voucher
            """;
    String FIELDS = """
            version = #{version}, title = #{title}, sub_title = #{subTitle}, rules = #{rules}, pay_value = #{payValue},
            actual_value = #{actualValue}, listed = #{listed}, pay_within_seconds = #{payWithinSeconds},
            use_by = #{useBy}, quota = #{quota}, begin_time = #{beginTime}, end_time = #{endTime}
            """;

    @Insert("INSERT INTO voucher SET shop_id = #{shopId}, flash = #{flash}, " + FIELDS)
    void insert(Voucher voucher);

    @Update("UPDATE voucher SET " + FIELDS + "WHERE id = #{id}")
    void update(Voucher voucher);

    /** Only right in the transaction of the insert. */
    @Select(VOUCHERS + "WHERE id = LAST_INSERT_ID()")
    Voucher justInserted();

    @Select(VOUCHERS + "WHERE id = #{id}")
    Optional<Voucher> find(long id);

    @Select(VOUCHERS + "WHERE id = #{id} FOR UPDATE")
    Voucher lock(long id);

    @Update("UPDATE voucher SET quota = quota + #{units}, version = version + 1 WHERE id = #{id}")
    void restock(long id, int units);

    @Update("UPDATE voucher SET listed = FALSE, version = version + 1 WHERE id = #{id} AND listed")
    void withdraw(long id);

    @Select(VOUCHERS + "WHERE id IN (${ids})")
    List<Voucher> findAll(@Param("ids") Numbers ids);

    @Select(VOUCHERS + "WHERE shop_id IN (${ids}) AND listed = TRUE ORDER BY id")
    List<Voucher> listedBy(@Param("ids") Numbers ids);

    @Select(VOUCHERS + "WHERE shop_id = #{shopId} ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}")
    List<Voucher> ofShop(long shopId, int offset, int limit);

    @Select("SELECT id FROM voucher WHERE shop_id = #{shopId}")
    List<Long> idsOfShop(long shopId);

    @Select("SELECT COUNT(*) FROM voucher WHERE shop_id = #{shopId} AND listed = TRUE")
    int countListedBy(long shopId);

    @Select(VOUCHERS + "WHERE flash = TRUE AND id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Voucher> salesAfter(long afterId, int limit);

    @Select(VOUCHERS + "WHERE flash = TRUE AND unsold IS NULL AND id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Voucher> unretiredAfter(long afterId, int limit);

    /** False if the voucher has changed since that version was read. */
    @Update("UPDATE voucher SET unsold = #{unsold} WHERE id = #{id} AND version = #{version}")
    boolean retire(long id, int version, int unsold);
}
