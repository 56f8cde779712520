package linli.user.profile;

import java.util.List;
import linli.common.sql.Numbers;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ProfileMapper {

    @Select("""
            SELECT user_id, city, introduce, gender, birthday, fans, followee, credits, level
            FROM user_profile WHERE user_id IN (${ids})""")
    List<Profile> of(@Param("ids") Numbers ids);

    @Select("SELECT id FROM user WHERE id IN (${ids})")
    List<Long> usersAmong(@Param("ids") Numbers ids);

    @Insert("""
            INSERT INTO user_profile (user_id, city, introduce, gender, birthday)
            VALUES (#{userId}, COALESCE(#{change.city}, ''), #{change.introduce}, #{change.gender}, #{change.birthday})
            ON DUPLICATE KEY UPDATE
              city = COALESCE(#{change.city}, city), introduce = COALESCE(#{change.introduce}, introduce),
              gender = COALESCE(#{change.gender}, gender), birthday = COALESCE(#{change.birthday}, birthday)""")
    void createOrEdit(long userId, ProfileChange change);

    /** MySQL assigns from left to right, so the version goes last. */
    @Insert("""
            INSERT INTO user_profile (user_id, fans, followee, counts_version) VALUES ${counts}
            AS new ON DUPLICATE KEY UPDATE
              fans = IF(new.counts_version > user_profile.counts_version, new.fans, user_profile.fans),
              followee = IF(new.counts_version > user_profile.counts_version, new.followee, user_profile.followee),
              counts_version = GREATEST(new.counts_version, user_profile.counts_version)""")
    void keepIfLater(@Param("counts") Numbers counts);
}
