package linli.feed.picture;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface HoldMapper {

    String FILES = "file IN (<foreach collection='files' item='it' separator=','>#{it}</foreach>)";

    @Select("<script>SELECT file FROM image WHERE " + FILES + "</script>")
    List<String> uploadedAmong(@Param("files") List<String> files);

    @Update("<script>UPDATE image SET version = version + 1, state = IF(state = 'UNUSED', 'KEPT', state) WHERE " + FILES
            + "</script>")
    void lockAndRestartGrace(@Param("files") List<String> files);

    /** What an admin has removed is left out, so that whatever still shows it can be saved again. */
    @Select("<script>SELECT file FROM image WHERE (is_private OR state IN ('DELETING', 'DELETED')) AND NOT forced AND "
            + FILES + "</script>")
    List<String> deletedOrPrivateAmong(@Param("files") List<String> files);

    /** False unless the picture is private and has not been deleted. */
    @Update("""
            UPDATE image SET version = version + 1, state = 'KEPT'
            WHERE name = #{path} AND is_private AND state IN ('KEPT', 'UNUSED')""")
    boolean lockIfPrivate(PictureName name);

    /** It lasts far longer than MySQL lets a silent transaction stay open. */
    @Insert("""
            <script>INSERT IGNORE INTO image_hold (id, file, expires_at) VALUES
            <foreach collection="files" item="it" separator=",">(#{id}, #{it}, NOW(3) + INTERVAL 5 MINUTE)</foreach>
            </script>""")
    void add(String id, List<String> files);

    @Delete("DELETE FROM image_hold WHERE id = #{id}")
    void remove(String id);

    @Delete("DELETE FROM image_hold WHERE expires_at < NOW(3) LIMIT 1000")
    void removeExpired();
}
