package linli.feed.comment;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface CommentMapper {
    String ROWS =
            "SELECT id, post_id, user_id, parent_id, answer_id, answer_user_id, content, replies, create_time FROM comment ";

    /** {@code parentId} is 0 for a top-level comment. */
    record Row(
            long id,
            long postId,
            long userId,
            long parentId,
            @Nullable Long answerId,
            @Nullable Long answerUserId,
            String content,
            int replies,
            Instant createTime) {}

    @Select(ROWS + "WHERE id = #{id} AND post_id = #{post}")
    Optional<Row> find(long post, long id);

    @Select(ROWS + "WHERE post_id = #{post} ORDER BY id LIMIT #{offset}, #{limit}")
    List<Row> all(long post, int offset, int limit);

    @Select(ROWS + "WHERE post_id = #{post} AND parent_id = #{parent} ORDER BY id LIMIT #{offset}, #{limit}")
    List<Row> under(long post, long parent, int offset, int limit);

    @Insert("""
            INSERT INTO comment (post_id, user_id, parent_id, answer_id, answer_user_id, content)
            VALUES (#{post}, #{user}, #{parent}, #{answered.id}, #{answered.userId}, #{content})""")
    void insert(long post, long user, long parent, @Nullable Row answered, String content);

    @Select("SELECT LAST_INSERT_ID()")
    long insertedId();

    @Delete("DELETE FROM comment WHERE id = #{id}")
    void delete(long id);

    @Delete("DELETE FROM comment WHERE post_id = #{post} AND parent_id = #{parent}")
    int deleteReplies(long post, long parent);

    @Update("UPDATE comment SET replies = GREATEST(replies + #{step}, 0) WHERE id = #{id}")
    void countReplies(long id, int step);

    @Update("UPDATE post SET comments = GREATEST(comments + #{step}, 0) WHERE id = #{post}")
    void countComments(long post, int step);
}
