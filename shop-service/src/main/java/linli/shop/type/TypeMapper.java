package linli.shop.type;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface TypeMapper extends BaseMapper<TypeRow> {

    @Select("SELECT id, name, icon, sort FROM shop_type ORDER BY sort, id")
    List<ShopType> inOrder();
}
