package linli.feed.image;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ImageMapper {
    String NAMED = "name IN (<foreach collection='list' item='it' separator=','>#{it.path}</foreach>)";

    record Row(String name, long uploader) {}

    @Insert("INSERT INTO image (name, uploader_id) VALUES (#{name}, #{uploader})")
    void add(String name, long uploader);

    @Select("SELECT COUNT(*) FROM image WHERE uploader_id = #{uploader} AND created_at > NOW(3) - INTERVAL 1 DAY")
    int countOfLastDay(long uploader);

    @Select("<script>SELECT name, uploader_id FROM image WHERE " + NAMED + "</script>")
    List<Row> named(List<ImageName> list);

    @Delete("<script>DELETE FROM image WHERE " + NAMED + "</script>")
    void remove(List<ImageName> list);
}
