package linli.user.profile;

import java.util.List;
import linli.common.follow.FollowCounts;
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

    @Select("""
            <script>SELECT id FROM user WHERE id IN
            <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach></script>""")
    List<Long> usersAmong(List<Long> ids);

    @Insert("""
            INSERT INTO user_profile (user_id, city, introduce, gender, birthday)
            VALUES (#{userId}, COALESCE(#{change.city}, ''), #{change.introduce}, #{change.gender}, #{change.birthday})
            ON DUPLICATE KEY UPDATE
              city = COALESCE(#{change.city}, city), introduce = COALESCE(#{change.introduce}, introduce),
              gender = COALESCE(#{change.gender}, gender), birthday = COALESCE(#{change.birthday}, birthday)""")
    void createOrEdit(long userId, ProfileChange change);

    /** MySQL assigns from left to right, so the version goes last. */
    @Insert("""
            <script>INSERT INTO user_profile (user_id, fans, followee, counts_version) VALUES
            <foreach collection="list" item="it" separator=",">(#{it.userId}, #{it.fans}, #{it.followees}, #{it.version})</foreach>
            AS new ON DUPLICATE KEY UPDATE
              fans = IF(new.counts_version > user_profile.counts_version, new.fans, user_profile.fans),
              followee = IF(new.counts_version > user_profile.counts_version, new.followee, user_profile.followee),
              counts_version = GREATEST(new.counts_version, user_profile.counts_version)</script>""")
    void keepIfLater(List<FollowCounts> list);
}
