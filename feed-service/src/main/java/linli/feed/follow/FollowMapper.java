package linli.feed.follow;

import java.util.List;
import java.util.Map;
import linli.common.sql.Numbers;
import linli.feed.link.Change;
import linli.feed.link.Link;
import linli.feed.link.LinkSets;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface FollowMapper extends LinkSets.Log {

    /** Adds whoever is missing. The ids are in order, so that two bundles cannot deadlock. */
    @Insert("INSERT INTO person (user_id) VALUES ${ids} ON DUPLICATE KEY UPDATE user_id = user_id")
    void lock(@Param("ids") Numbers ids);

    @Select(
            "SELECT user_id, fans, followees, counts_version, follow_revision, pulled FROM person WHERE user_id IN (${ids})")
    List<Person> people(@Param("ids") Numbers ids);

    @Insert("""
            INSERT INTO person (user_id, fans, followees, counts_version, follow_revision, pulled) VALUES ${people} AS new
            ON DUPLICATE KEY UPDATE fans = new.fans, followees = new.followees, counts_version = new.counts_version,
                                    follow_revision = new.follow_revision, pulled = new.pulled""")
    void count(@Param("people") Numbers people);

    @Select("""
            SELECT follower_id, followee_id FROM follow FORCE INDEX (PRIMARY)
            WHERE (follower_id, followee_id) IN (${links}) AND active""")
    List<Link> activeAmong(@Param("links") Numbers links);

    @Insert("""
            INSERT INTO follow (follower_id, followee_id, active, revision) VALUES ${changes} AS new
            ON DUPLICATE KEY UPDATE active = new.active, revision = new.revision, change_time = CURRENT_TIMESTAMP(3)""")
    void write(@Param("changes") Numbers changes);

    @Override
    @Select("""
            <script>SELECT follower_id, followee_id, active, revision FROM follow FORCE INDEX (changes) WHERE
            <foreach collection="revisions" index="follower" item="held" separator="OR">
              (follower_id = #{follower} AND revision > #{held})
            </foreach> ORDER BY follower_id, revision LIMIT #{limit}</script>""")
    List<Change> after(Map<Long, Long> revisions, int limit);

    @Select("""
            SELECT follower_id FROM follow WHERE followee_id = #{user} AND active = TRUE
            ORDER BY change_time DESC, follower_id DESC LIMIT #{offset}, #{limit}""")
    List<Long> fans(long user, int offset, int limit);

    @Select("""
            SELECT followee_id FROM follow WHERE follower_id = #{user} AND active
            ORDER BY revision DESC LIMIT #{offset}, #{limit}""")
    List<Long> followees(long user, int offset, int limit);
}
