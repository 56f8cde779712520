package linli.shop.directory;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ShopMapper extends BaseMapper<Shop> {

    @Select("SELECT EXISTS (SELECT 1 FROM shop_type WHERE id = #{typeId})")
    boolean hasType(long typeId);
}
