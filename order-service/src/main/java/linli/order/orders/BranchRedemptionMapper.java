package linli.order.orders;

import java.time.Instant;
import java.util.List;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface BranchRedemptionMapper {

    @Insert("""
            INSERT INTO branch_redemption (order_id, shop_id, voucher_id, created_at)
            SELECT id, redeemed_shop_id, voucher_id, created_at FROM voucher_order WHERE id IN (${ids})""")
    void add(@Param("ids") SqlIdList ids);

    @Delete("DELETE FROM branch_redemption WHERE order_id IN (${ids})")
    void remove(@Param("ids") SqlIdList ids);

    @Select("""
            <script>SELECT created_at AS time, order_id AS id FROM branch_redemption
            WHERE shop_id = #{shopId} <if test="voucherId != null">AND voucher_id = #{voucherId}</if> AND created_at >= #{from}
              AND (#{before.time} > created_at OR (created_at = #{before.time} AND #{before.id} > order_id))
            ORDER BY created_at DESC, order_id DESC LIMIT #{limit}</script>""")
    List<OrderSortKey> newest(long shopId, @Nullable Long voucherId, Instant from, OrderSortKey before, int limit);
}
