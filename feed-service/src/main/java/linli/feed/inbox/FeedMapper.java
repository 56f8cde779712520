package linli.feed.inbox;

import java.util.List;
import linli.common.sql.Numbers;
import linli.feed.link.Link;
import linli.feed.post.Entry;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface FeedMapper {

    /** A post for a fan's inbox. {@code revision} is that of the fan's follows when they were read. */
    record Parcel(long reader, long revision, long id, long millis) {}

    /** The entries of each scroll, whose place in the list is their {@code list}. The offset adds no work. */
    @Select("""
            <script><foreach collection="scrolls" index="place" item="it" separator="UNION ALL">(
              SELECT #{place} AS place, latest.id, FLOOR(UNIX_TIMESTAMP(latest.create_time) * 1000) AS millis
              FROM follow, LATERAL (
                (SELECT id, create_time FROM post FORCE INDEX (by_author)
                 WHERE user_id = follow.followee_id AND create_time = FROM_UNIXTIME(#{it.lastId} / 1000))
                UNION ALL
                (SELECT id, create_time FROM post FORCE INDEX (by_author)
                 WHERE user_id = follow.followee_id AND create_time &lt; FROM_UNIXTIME(#{it.lastId} / 1000)
                 ORDER BY user_id DESC, create_time DESC, id DESC LIMIT #{it.size})) latest
              WHERE follow.follower_id = #{it.reader} AND follow.active
              ORDER BY latest.create_time DESC, latest.id DESC LIMIT #{it.depth}
            )</foreach></script>""")
    @Options(timeout = 3)
    List<Entry.Listed> entriesOf(List<Scroll> scrolls);

    @Select("""
            SELECT follower_id, followee_id FROM follow STRAIGHT_JOIN person ON person.user_id = followee_id
            WHERE follower_id IN (${readers}) AND active AND person.pulled""")
    List<Link> pulledBy(@Param("readers") Numbers readers);

    @Select("""
            SELECT fan.user_id, fan.follow_revision, post.id, FLOOR(UNIX_TIMESTAMP(post.create_time) * 1000)
            FROM post
            STRAIGHT_JOIN person author ON author.user_id = post.user_id AND NOT author.pulled
            STRAIGHT_JOIN follow ON follow.followee_id = post.user_id AND follow.active = TRUE
            STRAIGHT_JOIN person fan ON fan.user_id = follow.follower_id
            WHERE post.id IN (${posts})""")
    List<Parcel> parcelsOf(@Param("posts") Numbers posts);

    @Select("SELECT follower_id FROM follow WHERE followee_id = #{author} AND active = TRUE")
    List<Long> fansOf(long author);
}
