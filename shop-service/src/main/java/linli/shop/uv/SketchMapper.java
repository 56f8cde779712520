package linli.shop.uv;

import java.time.LocalDate;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface SketchMapper {
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    record Saved(long shopId, LocalDate day, byte[] sketch) {}

    @Select("""
            <script>
            SELECT shop_id AS shopId, day, sketch FROM shop_uv WHERE (shop_id, day) IN
            <foreach collection="list" item="it" open="(" separator="," close=")">(#{it.shopId}, #{it.day})</foreach>
            </script>""")
    List<Saved> of(List<ShopDay> days);

    @Insert("""
            <script>
            INSERT INTO shop_uv (shop_id, day, sketch) VALUES
            <foreach collection="list" item="it" separator=",">(#{it.shopId}, #{it.day}, #{it.sketch})</foreach>
            AS merged ON DUPLICATE KEY UPDATE sketch = merged.sketch
            </script>""")
    void save(List<Saved> sketches);
}
