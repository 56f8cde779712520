package linli.user.account;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A row on its way into the table. */
@TableName("user")
class User {
    @TableId(type = IdType.AUTO)
    Long id;

    @Nullable
    String phone;

    String nickName;

    static User withGeneratedName(@Nullable Phone phone) {
        var user = new User();
        user.phone = phone == null ? null : phone.digits();
        user.nickName =
                "user_" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 10);
        return user;
    }
}
