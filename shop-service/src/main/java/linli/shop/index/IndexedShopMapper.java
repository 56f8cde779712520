package linli.shop.index;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
public interface IndexedShopMapper {

    /** The shops last written after that revision, in the order of their writes. */
    @Select("""
            SELECT id, revision, type_id AS typeId, name, x, y, score, comments, status = 'OPEN' AS open
            FROM shop FORCE INDEX (revision) WHERE revision > #{revision} ORDER BY revision LIMIT #{limit}""")
    List<IndexedShop> after(long revision, int limit);
}
