package linli.user.account;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import linli.common.api.Role;

@TableName("user")
class User {
    static final long BUILT_IN_ADMIN = 9_000_000_000L;

    @TableId(type = IdType.AUTO)
    Long id;

    String nickName;
    String icon;
    Role role;
}
