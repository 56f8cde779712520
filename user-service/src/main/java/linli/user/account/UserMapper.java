package linli.user.account;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import linli.common.api.Role;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Update;

@Mapper
interface UserMapper extends BaseMapper<User> {

    /** Fills in each user's id. */
    @Insert("""
            <script>INSERT INTO user (nick_name) VALUES
            <foreach collection="list" item="user" separator=",">(#{user.nickName})</foreach></script>""")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void insertAll(List<User> list);

    @Update("UPDATE user SET role = #{role} WHERE id = #{id}")
    boolean setRole(long id, Role role);
}
