package linli.feed.picture;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface PictureMapper {

    String ROWS = """
            SELECT name AS path, uploader_id AS uploader, state, version, is_private,
                   EXISTS (SELECT 1 FROM image_hold h WHERE h.file = image.file AND h.expires_at > NOW(3)) AS held
            FROM image
            """;
    String NAMED = "name IN (<foreach collection='names' item='it' separator=','>#{it.path}</foreach>)";
    String NO_HOLD_SINCE = " WHERE name = #{row.path} AND version = #{row.version} AND state IN ('KEPT', 'UNUSED')";

    enum State {
        KEPT,
        UNUSED,
        DELETING,
        DELETED
    }

    record Row(String path, long uploader, State state, long version, boolean isPrivate, boolean held) {
        boolean isKept() {
            return state == State.KEPT || state == State.UNUSED;
        }

        PictureName name() {
            return new PictureName(path);
        }
    }

    @Insert("INSERT INTO uploader (user_id) VALUES (#{id}) ON DUPLICATE KEY UPDATE user_id = user_id")
    void lockUploader(long id);

    /** Nothing if the last day has fewer uploads than {@code nth + 1}. Deleted ones count. */
    @Select("""
            SELECT TIMESTAMPDIFF(MICROSECOND, NOW(3), created_at + INTERVAL 1 DAY) DIV 1000 FROM image
            WHERE uploader_id = #{uploader} AND created_at > NOW(3) - INTERVAL 1 DAY
            ORDER BY created_at DESC LIMIT #{nth}, 1""")
    Optional<Long> millisUntilADayOld(long uploader, int nth);

    @Insert("""
            INSERT INTO image (name, uploader_id, state, check_at)
            VALUES (#{name.path}, #{uploader}, 'UNUSED', NOW(3) + INTERVAL #{grace.seconds} SECOND)""")
    void add(PictureName name, long uploader, Duration grace);

    /** A failed upload counts for nobody, and the sweep removes whatever the store did take of it. */
    @Update("UPDATE image SET uploader_id = 0, state = 'DELETING' WHERE name = #{path}")
    void abandon(PictureName name);

    @Select("<script>" + ROWS + "WHERE " + NAMED + "</script>")
    List<Row> named(@Param("names") List<PictureName> names);

    @Select(ROWS + "WHERE check_at <= NOW(3) ORDER BY check_at LIMIT #{limit}")
    List<Row> due(int limit);

    @Update("<script>UPDATE image SET state = 'KEPT', check_at = NOW(3) + INTERVAL #{grace.seconds} SECOND"
            + " WHERE state IN ('KEPT', 'UNUSED') AND " + NAMED + "</script>")
    void markKept(List<PictureName> names, Duration grace);

    @Update("UPDATE image SET state = 'UNUSED', check_at = NOW(3) + INTERVAL #{grace.seconds} SECOND" + NO_HOLD_SINCE)
    void markUnused(Row row, Duration grace);

    /** Does nothing if a save has named the picture since its row was read, so that it cannot go private under a post. */
    @Update("UPDATE image SET is_private = TRUE" + NO_HOLD_SINCE)
    void markPrivate(@Param("row") Row row);

    /** False if a save has named the picture since its row was read, so a save and a deletion cannot both win. */
    @Update("UPDATE image SET state = 'DELETING', check_at = NOW(3)" + NO_HOLD_SINCE)
    boolean beginDeletion(@Param("row") Row row);

    @Update("UPDATE image SET state = 'DELETING', forced = TRUE, check_at = NOW(3) WHERE name = #{path}")
    void forceDeletion(PictureName name);

    @Update("<script>UPDATE image SET state = 'DELETED', check_at = NOW(3) + INTERVAL 30 DAY WHERE " + NAMED
            + "</script>")
    void endDeletion(@Param("names") List<PictureName> names);

    @Delete("<script>DELETE FROM image WHERE " + NAMED + "</script>")
    void forget(@Param("names") List<PictureName> names);
}
