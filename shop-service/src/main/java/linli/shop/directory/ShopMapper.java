package linli.shop.directory;

import java.util.List;
import linli.common.shop.ShopSales;
import linli.common.shop.ShopStatus;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopMapper {

    @Select("SELECT * FROM shop WHERE id IN (${ids})")
    List<ShopRow> withIds(@Param("ids") SqlIdList ids);

    @Insert("""
            <script>
            INSERT INTO shop (revision, owner_id, name, type_id, images, area, address, x, y, avg_price, sold, comments,
                              score, open_hours, phone)
            VALUES <foreach collection="list" item="it" separator=",">
              (#{it.revision}, #{it.ownerId}, #{it.name}, #{it.typeId}, #{it.images}, #{it.area}, #{it.address},
               #{it.x}, #{it.y}, #{it.avgPrice}, #{it.sold}, #{it.comments}, #{it.score}, #{it.openHours},
               #{it.phone})
            </foreach>
            </script>""")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void insertAll(List<ShopRow> shops);

    /** The shops must be distinct, and are locked in this order. A null leaves its column as it is, unless it clears it. */
    @Update("""
            <script>
            UPDATE (VALUES <foreach collection="list" item="it" separator=",">
              ROW(#{it.id}, #{it.revision}, #{it.name}, #{it.typeId}, #{it.images}, #{it.area},
                  #{it.address}, #{it.x}, #{it.y}, #{it.avgPrice}, #{it.sold}, #{it.comments}, #{it.score},
                  #{it.openHours}, #{it.phone}, #{it.clearsArea}, #{it.clearsAvgPrice}, #{it.clearsOpenHours},
                  #{it.clearsPhone})
            </foreach>) e (id, revision, name, type_id, images, area, address, x, y, avg_price, sold, comments,
                           score, open_hours, phone, clears_area, clears_avg_price, clears_open_hours, clears_phone)
            STRAIGHT_JOIN shop s FORCE INDEX (PRIMARY) ON s.id = e.id
            SET s.revision = e.revision,
                s.name = COALESCE(e.name, s.name), s.type_id = COALESCE(e.type_id, s.type_id),
                s.images = COALESCE(e.images, s.images), s.area = IF(e.clears_area, NULL, COALESCE(e.area, s.area)),
                s.address = COALESCE(e.address, s.address), s.x = COALESCE(e.x, s.x), s.y = COALESCE(e.y, s.y),
                s.avg_price = IF(e.clears_avg_price, NULL, COALESCE(e.avg_price, s.avg_price)),
                s.sold = COALESCE(e.sold, s.sold), s.comments = COALESCE(e.comments, s.comments),
                s.score = COALESCE(e.score, s.score),
                s.open_hours = IF(e.clears_open_hours, NULL, COALESCE(e.open_hours, s.open_hours)),
                s.phone = IF(e.clears_phone, NULL, COALESCE(e.phone, s.phone))
            </script>""")
    void editAll(List<ShopRow> edits);

    @Select("SELECT latest FROM shop_revision WHERE id = 1 FOR UPDATE")
    long lockRevision();

    @Update("UPDATE shop_revision SET latest = #{latest} WHERE id = 1")
    void setRevision(long latest);

    /** False if a later report has been applied. MySQL assigns from left to right. */
    @Update("""
            UPDATE shop
            SET sold = GREATEST(0, sold - paid_orders + #{paidOrders}), paid_orders = #{paidOrders},
                paid_as_of = #{version}, update_time = update_time
            WHERE id = #{shopId} AND paid_as_of < #{version}""")
    boolean applySales(ShopSales sales);

    @Select("SELECT id FROM shop WHERE id > #{after} ORDER BY id LIMIT #{limit}")
    List<Long> idsAfter(long after, int limit);

    @Select("SELECT id FROM shop ORDER BY sold DESC LIMIT #{limit}")
    List<Long> bestSelling(int limit);

    @Select("""
            SELECT id FROM shop FORCE INDEX (by_owner) WHERE owner_id = #{ownerId} AND id < #{below}
            ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}""")
    List<Long> ownedBy(long ownerId, long below, int offset, int limit);

    @Select("""
            SELECT id FROM shop FORCE INDEX (by_status) WHERE status = #{status} AND id < #{below}
            ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}""")
    List<Long> withStatus(ShopStatus status, long below, int offset, int limit);

    @Select("SELECT COUNT(*) FROM (SELECT 1 FROM shop WHERE owner_id = #{ownerId} LIMIT #{most}) owned")
    int countOwnedBy(long ownerId, int most);
}
