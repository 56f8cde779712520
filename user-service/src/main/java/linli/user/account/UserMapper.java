package linli.user.account;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import java.util.Optional;
import linli.common.api.Role;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface UserMapper extends BaseMapper<UserRow> {
    String ACCOUNTS = "SELECT id, role, phone AS phone_digits, password_hash FROM user ";

    /** Fills in each user's id. */
    @Insert("""
            <script>INSERT INTO user (phone, nick_name) VALUES
            <foreach collection="list" item="user" separator=",">(#{user.phone}, #{user.nickName})</foreach></script>""")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void insertAll(List<UserRow> list);

    @Select(ACCOUNTS + "WHERE id = #{id}")
    Optional<Account> withId(long id);

    @Select(ACCOUNTS + "WHERE phone = #{digits}")
    Optional<Account> withPhone(String digits);

    @Select("SELECT id, nick_name, icon, role FROM user WHERE id IN (${ids})")
    List<UserView> viewsOf(@Param("ids") SqlIdList ids);

    @Select("SELECT id, nick_name, phone FROM user WHERE id IN (${ids})")
    List<UserRow> rowsOf(@Param("ids") SqlIdList ids);

    @Select("SELECT id, nick_name, phone FROM user WHERE phone = #{digits}")
    Optional<UserRow> rowWithPhone(String digits);

    @Select("SELECT id FROM user WHERE id IN (${ids}) AND role IN ('MERCHANT', 'ADMIN')")
    List<Long> merchantsAmong(@Param("ids") SqlIdList ids);

    @Select("SELECT EXISTS (SELECT 1 FROM user WHERE role = 'ADMIN' AND phone IS NOT NULL)")
    boolean someAdminHasAPhone();

    @Select("SELECT role FROM user WHERE id = #{id} FOR UPDATE")
    Optional<Role> lockRole(long id);

    @Update("UPDATE user SET role = #{role} WHERE id = #{id}")
    void setRole(long id, Role role);

    @Update("UPDATE user SET password_hash = #{hash} WHERE id = #{id}")
    void setPasswordHash(long id, String hash);
}
