package linli.feed.blog;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Each of these reads one index and no row. */
@Mapper
interface ListingMapper {
    String PAGE = " LIMIT #{offset}, #{limit}";

    @Select("SELECT id FROM post FORCE INDEX (by_likes) ORDER BY liked DESC, id DESC" + PAGE)
    List<Long> hot(int offset, int limit);

    @Select("SELECT id FROM post WHERE shop_id = #{shop} ORDER BY create_time DESC, id DESC" + PAGE)
    List<Long> ofShop(long shop, int offset, int limit);

    @Select("SELECT id FROM post WHERE user_id = #{author} ORDER BY create_time, id" + PAGE)
    List<Long> oldestOf(long author, int offset, int limit);

    @Select("SELECT id FROM post WHERE user_id = #{author} ORDER BY create_time DESC, id DESC" + PAGE)
    List<Long> newestOf(long author, int offset, int limit);
}
