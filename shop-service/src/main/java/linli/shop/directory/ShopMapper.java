package linli.shop.directory;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import linli.common.shop.ShopSales;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopMapper extends BaseMapper<Shop> {

    @Select("SELECT EXISTS (SELECT 1 FROM shop_type WHERE id = #{typeId})")
    boolean hasType(long typeId);

    /** False if a later report has been applied. MySQL assigns from left to right. */
    @Update("""
            UPDATE shop SET sold = sold - paid_orders + #{paidOrders}, paid_orders = #{paidOrders}, paid_as_of = #{version}
            WHERE id = #{shopId} AND paid_as_of < #{version}""")
    boolean applySales(ShopSales sales);
}
