package linli.user.key;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import linli.common.shop.ShopState;
import org.jspecify.annotations.Nullable;

/** A key to insert. */
@TableName("shop_key")
class ShopKeyRow {
    @TableId(type = IdType.AUTO)
    @Nullable
    Long id;

    long shopId;
    long ownerId;
    long shopVersion;
    String name;
    String keyHash;
    String prefix;

    ShopKeyRow(ShopState shop, String name, KeySecret secret) {
        this.shopId = shop.shopId();
        this.ownerId = shop.ownerId();
        this.shopVersion = shop.version();
        this.name = name;
        this.keyHash = secret.hash();
        this.prefix = secret.prefix();
    }
}
