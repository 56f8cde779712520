package linli.shop.directory;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import linli.common.shop.ShopSales;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopMapper extends BaseMapper<ShopRow> {

    @Insert("""
            <script>
            INSERT INTO shop (revision, owner_id, name, type_id, images, area, address, x, y, avg_price, sold, comments,
                              score, open_hours)
            VALUES <foreach collection="list" item="it" separator=",">
              (#{it.revision}, #{it.ownerId}, #{it.name}, #{it.typeId}, #{it.images}, #{it.area}, #{it.address},
               #{it.x}, #{it.y}, #{it.avgPrice}, #{it.sold}, #{it.comments}, #{it.score}, #{it.openHours})
            </foreach>
            </script>""")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void insertAll(List<ShopRow> shops);

    @Select("SELECT latest FROM shop_revision WHERE id = 1 FOR UPDATE")
    long lockRevision();

    @Update("UPDATE shop_revision SET latest = #{latest} WHERE id = 1")
    void setRevision(long latest);

    /** False if a later report has been applied. MySQL assigns from left to right. */
    @Update("""
            UPDATE shop
            SET sold = sold - paid_orders + #{paidOrders}, paid_orders = #{paidOrders}, paid_as_of = #{version},
                update_time = update_time
            WHERE id = #{shopId} AND paid_as_of < #{version}""")
    boolean applySales(ShopSales sales);

    @Select("SELECT id FROM shop WHERE id > #{after} ORDER BY id LIMIT #{limit}")
    List<Long> idsAfter(long after, int limit);

    @Select("SELECT id FROM shop ORDER BY sold DESC LIMIT #{limit}")
    List<Long> bestSelling(int limit);

    @Select("SELECT id FROM shop WHERE owner_id = #{ownerId} ORDER BY id DESC LIMIT #{limit} OFFSET #{offset}")
    List<Long> ownedBy(long ownerId, int offset, int limit);
}
