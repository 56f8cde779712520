package linli.user.account;

import static java.util.Objects.requireNonNull;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import linli.common.user.UserContact;
import org.jspecify.annotations.Nullable;

/** Some columns of a user: those to insert, to change, or that a query has read. */
@TableName("user")
class UserRow {
    @TableId(type = IdType.AUTO)
    @Nullable
    Long id;

    @Nullable
    String phone;

    @Nullable
    String nickName;

    @Nullable
    String icon;

    static UserRow withGeneratedName(@Nullable Phone phone) {
        var user = new UserRow();
        user.phone = phone == null ? null : phone.digits();
        user.nickName =
                "user_" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 10);
        return user;
    }

    UserContact contact() {
        return new UserContact(
                requireNonNull(id), requireNonNull(nickName), phone == null ? null : new Phone(phone).masked());
    }
}
