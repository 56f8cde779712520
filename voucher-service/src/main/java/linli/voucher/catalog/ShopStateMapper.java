package linli.voucher.catalog;

import java.util.List;
import linli.common.shop.ShopState;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ShopStateMapper {
    String STATES =
            "SELECT shop_id, status, owner_id, version FROM shop_state FORCE INDEX (PRIMARY) WHERE shop_id IN (${ids})";

    /** Locks the rows in this order. A state that arrives late does not undo a newer one. */
    @Insert("""
            <script>
            INSERT INTO shop_state (shop_id, status, owner_id, version)
            VALUES <foreach collection="list" item="it" separator=",">
              (#{it.shopId}, #{it.status}, #{it.ownerId}, #{it.version})
            </foreach> AS sent
            ON DUPLICATE KEY UPDATE
              status = IF(sent.version > shop_state.version, sent.status, shop_state.status),
              owner_id = IF(sent.version > shop_state.version, sent.owner_id, shop_state.owner_id),
              version = GREATEST(sent.version, shop_state.version)
            </script>""")
    void save(List<ShopState> states);

    @Select(STATES)
    List<ShopState> findAll(@Param("ids") SqlIdList shopIds);

    @Select(STATES + " ORDER BY shop_id FOR UPDATE")
    List<ShopState> lockAll(@Param("ids") SqlIdList shopIds);
}
