package linli.user.profile;

import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ProfileMapper {

    @Select("""
            <script>SELECT user_id, city, introduce, gender, birthday, fans, followee, credits, level
            FROM user_profile WHERE user_id IN
            <foreach collection="userIds" item="id" open="(" separator="," close=")">#{id}</foreach></script>""")
    List<Profile> of(List<Long> userIds);

    @Insert("""
            INSERT INTO user_profile (user_id, city, introduce, gender, birthday)
            VALUES (#{userId}, COALESCE(#{change.city}, ''), #{change.introduce}, #{change.gender}, #{change.birthday})
            ON DUPLICATE KEY UPDATE
              city = COALESCE(#{change.city}, city), introduce = COALESCE(#{change.introduce}, introduce),
              gender = COALESCE(#{change.gender}, gender), birthday = COALESCE(#{change.birthday}, birthday)""")
    void createOrEdit(long userId, ProfileChange change);
}
