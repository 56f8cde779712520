package linli.feed.follow;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import linli.common.sql.SqlIdList;
import linli.feed.link.Link;
import linli.feed.link.LinkChange;
import linli.feed.link.LinkSets;
import linli.feed.paging.Slice;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface FollowMapper extends LinkSets.Table {

    /** Adds whoever is missing. The ids are in order, so that two transactions cannot deadlock. */
    @Insert("INSERT INTO person (user_id) VALUES ${ids} ON DUPLICATE KEY UPDATE user_id = user_id")
    void lock(@Param("ids") SqlIdList ids);

    @Select("""
            SELECT user_id AS id, fans, followees, counts_version, follow_revision, pulled
            FROM person WHERE user_id IN (${ids})""")
    List<FollowStats> statsOf(@Param("ids") SqlIdList ids);

    @Insert("""
            INSERT INTO person (user_id, fans, followees, counts_version, follow_revision, pulled) VALUES ${stats} AS new
            ON DUPLICATE KEY UPDATE fans = new.fans, followees = new.followees, counts_version = new.counts_version,
                                    follow_revision = new.follow_revision, pulled = new.pulled""")
    void updateStats(@Param("stats") SqlIdList stats);

    @Override
    @Select("""
            SELECT follower_id AS owner, followee_id AS `member` FROM follow FORCE INDEX (PRIMARY)
            WHERE (follower_id, followee_id) IN (${links}) AND active""")
    List<Link> activeAmong(@Param("links") SqlIdList links);

    @Insert("""
            INSERT INTO follow (follower_id, followee_id, active, revision) VALUES ${changes} AS new
            ON DUPLICATE KEY UPDATE active = new.active, revision = new.revision,
                                    change_time = IF(new.active, CURRENT_TIMESTAMP(3), follow.change_time)""")
    void write(@Param("changes") SqlIdList changes);

    @Override
    @Select("""
            <script>SELECT follower_id AS owner, followee_id AS `member`, active, revision
            FROM follow FORCE INDEX (changes) WHERE
            <foreach collection="revisions" index="follower" item="held" separator="OR">
              (follower_id = #{follower} AND revision > #{held})
            </foreach> ORDER BY follower_id, revision LIMIT #{limit}</script>""")
    List<LinkChange> after(Map<Long, Long> revisions, int limit);

    /** There are at most 2,000, so they are sorted as they are read. */
    @Override
    @Select("""
            SELECT followee_id FROM follow FORCE INDEX (followees) WHERE follower_id = #{owner} AND active = TRUE
            ORDER BY revision LIMIT #{limit}""")
    List<Long> first(long owner, int limit);

    /** When the follow last began, even if it has ended. */
    @Select("SELECT change_time FROM follow WHERE follower_id = #{follower} AND followee_id = #{followee}")
    Optional<Instant> timeOf(long follower, long followee);

    @Select("""
            <script>SELECT follower_id FROM follow FORCE INDEX (fans) WHERE followee_id = #{user} AND active = TRUE
            <if test="from != null">
              AND (change_time &lt; #{from} OR (change_time = #{from} AND follower_id &lt; #{slice.cursor}))
            </if>
            ORDER BY change_time DESC, follower_id DESC LIMIT #{slice.offset}, #{slice.limit}</script>""")
    List<Long> fans(long user, @Nullable Instant from, Slice slice);

    @Select("""
            <script>SELECT followee_id FROM follow FORCE INDEX (followees) WHERE follower_id = #{user} AND active = TRUE
            <if test="from != null">
              AND (change_time &lt; #{from} OR (change_time = #{from} AND followee_id &lt; #{slice.cursor}))
            </if>
            ORDER BY change_time DESC, followee_id DESC LIMIT #{slice.offset}, #{slice.limit}</script>""")
    List<Long> followees(long user, @Nullable Instant from, Slice slice);
}
