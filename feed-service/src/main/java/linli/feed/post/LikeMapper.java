package linli.feed.post;

import java.util.List;
import java.util.Map;
import linli.common.sql.SqlIdList;
import linli.feed.link.Link;
import linli.feed.link.LinkChange;
import linli.feed.link.LinkSets;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface LikeMapper extends LinkSets.Table {

    record LikeCount(long postId, long liked, long revision) {
        LikeCount after(boolean like) {
            return new LikeCount(postId, liked + (like ? 1 : -1), revision + 1);
        }

        long[] columns() {
            return new long[] {postId, liked, revision};
        }
    }

    /** In order of id, so that two transactions cannot deadlock. */
    @Select("""
            SELECT id AS post_id, liked, like_revision AS revision
            FROM post FORCE INDEX (PRIMARY) WHERE id IN (${ids}) ORDER BY id FOR UPDATE""")
    List<LikeCount> lock(@Param("ids") SqlIdList ids);

    @Override
    @Select("""
            SELECT post_id AS owner, user_id AS `member`
            FROM post_like FORCE INDEX (PRIMARY) WHERE (post_id, user_id) IN (${links}) AND active""")
    List<Link> activeAmong(@Param("links") SqlIdList links);

    @Insert("""
            INSERT INTO post_like (post_id, user_id, active, revision) VALUES ${changes} AS new
            ON DUPLICATE KEY UPDATE active = new.active, revision = new.revision""")
    void write(@Param("changes") SqlIdList changes);

    @Update("""
            UPDATE (VALUES ${counts}) new (id, liked, revision) STRAIGHT_JOIN post FORCE INDEX (PRIMARY) ON post.id = new.id
            SET post.liked = new.liked, post.like_revision = new.revision""")
    void updateCounts(@Param("counts") SqlIdList counts);

    @Override
    @Select("""
            SELECT user_id FROM post_like FORCE INDEX (changes) WHERE post_id = #{owner} AND active
            ORDER BY revision LIMIT #{limit}""")
    List<Long> first(long owner, int limit);

    @Override
    @Select("""
            <script>SELECT post_id AS owner, user_id AS `member`, active, revision
            FROM post_like FORCE INDEX (changes) WHERE
            <foreach collection="revisions" index="post" item="held" separator="OR">
              (post_id = #{post} AND revision > #{held})
            </foreach> ORDER BY post_id, revision LIMIT #{limit}</script>""")
    List<LinkChange> after(Map<Long, Long> revisions, int limit);
}
