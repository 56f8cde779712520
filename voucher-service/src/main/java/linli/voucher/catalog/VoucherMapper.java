package linli.voucher.catalog;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface VoucherMapper {
    String VOUCHERS = """
            SELECT id, version, shop_id, title, sub_title, rules, pay_value, actual_value, listed, pay_within_seconds,
                   quota, begin_time, end_time, unsold
            FROM voucher
            """;

    @Insert("""
            INSERT INTO voucher (version, shop_id, title, sub_title, rules, pay_value, actual_value, listed,
                                 pay_within_seconds, quota, begin_time, end_time)
            VALUES (#{version}, #{shopId}, #{title}, #{subTitle}, #{rules}, #{payValue}, #{actualValue}, #{listed},
                    #{payWithinSeconds}, #{quota}, #{beginTime}, #{endTime})""")
    void insert(Voucher voucher);

    /** Only right in the transaction of the insert. */
    @Select(VOUCHERS + "WHERE id = LAST_INSERT_ID()")
    Voucher justInserted();

    @Select(VOUCHERS + "WHERE id = #{id}")
    Optional<Voucher> find(long id);

    @Select(VOUCHERS + "WHERE shop_id = #{shopId} AND listed = TRUE ORDER BY id")
    List<Voucher> listedBy(long shopId);

    @Select("SELECT COUNT(*) FROM voucher WHERE shop_id = #{shopId} AND listed = TRUE")
    int countListedBy(long shopId);

    @Select(VOUCHERS + "WHERE id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Voucher> salesAfter(long afterId, int limit);

    @Select(VOUCHERS + "WHERE unsold IS NULL AND id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Voucher> unretiredAfter(long afterId, int limit);

    /** False if the voucher has changed since that version was read. */
    @Update("UPDATE voucher SET unsold = #{unsold} WHERE id = #{id} AND version = #{version}")
    boolean retire(long id, int version, int unsold);
}
