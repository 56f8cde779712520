package linli.feed.image;

import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface ImageMapper {

    @Insert("INSERT INTO image (name, uploader_id) VALUES (#{name}, #{uploader})")
    void add(String name, long uploader);

    @Select("SELECT COUNT(*) FROM image WHERE uploader_id = #{uploader} AND created_at > NOW(3) - INTERVAL 1 DAY")
    int countOfLastDay(long uploader);

    @Select("SELECT uploader_id FROM image WHERE name = #{name}")
    @Nullable
    Long uploaderOf(String name);

    @Delete("DELETE FROM image WHERE name = #{name}")
    void remove(String name);
}
