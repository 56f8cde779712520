package linli.shop.type;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import org.jspecify.annotations.Nullable;

/** A row to insert, or the changed columns of one. */
@TableName("shop_type")
class TypeRow {
    @TableId(type = IdType.AUTO)
    @Nullable
    Long id;

    @Nullable
    String name;

    @Nullable
    String icon;

    @Nullable
    Integer sort;
}
