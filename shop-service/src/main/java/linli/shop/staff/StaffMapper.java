package linli.shop.staff;

import java.util.List;
import java.util.Set;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface StaffMapper {

    record Row(long shopId, long userId) {}

    @Select("SELECT shop_id, user_id FROM shop_staff WHERE shop_id IN (${shopIds}) ORDER BY create_time, user_id")
    List<Row> ofShops(@Param("shopIds") SqlIdList shopIds);

    @Select("""
            SELECT shop_id FROM shop_staff FORCE INDEX (by_user) WHERE user_id = #{userId} AND shop_id < #{below}
            ORDER BY shop_id DESC LIMIT #{limit} OFFSET #{offset}""")
    List<Long> shopsOf(long userId, long below, int offset, int limit);

    @Select("SELECT DISTINCT user_id FROM shop_staff WHERE user_id IN (${userIds})")
    List<Long> cashiersAmong(@Param("userIds") SqlIdList userIds);

    /** Returns the owner. Changes to a shop's staff take turns on this lock, and so does a change of its owner. */
    @Select("SELECT owner_id FROM shop WHERE id = #{shopId} FOR UPDATE")
    long lockShop(long shopId);

    @Select("SELECT user_id FROM shop_staff WHERE shop_id = #{shopId} AND by_phone")
    Set<Long> addedByPhone(long shopId);

    @Insert("""
            INSERT INTO shop_staff (shop_id, user_id, by_phone) VALUES (#{shopId}, #{userId}, #{byPhone})
            ON DUPLICATE KEY UPDATE by_phone = by_phone OR #{byPhone}""")
    void insert(long shopId, long userId, boolean byPhone);

    @Delete("DELETE FROM shop_staff WHERE shop_id = #{shopId} AND user_id = #{userId}")
    void delete(long shopId, long userId);

    @Delete("DELETE FROM shop_staff WHERE shop_id = #{shopId}")
    void deleteAll(long shopId);
}
