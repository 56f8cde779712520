package linli.user.key;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import linli.common.shop.ShopState;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopKeyMapper extends BaseMapper<ShopKeyRow> {

    record Grant(String keyHash, long id, long shopId, long ownerId) {}

    @Select("""
            <script>SELECT key_hash, id, shop_id, owner_id FROM shop_key WHERE key_hash IN
            <foreach collection="hashes" item="hash" open="(" separator="," close=")">#{hash}</foreach></script>""")
    List<Grant> withHashes(@Param("hashes") List<String> hashes);

    /** Leaves out a former owner's keys, which no longer work and are about to be deleted. */
    @Select("""
            SELECT id, name, prefix, created_at AS create_time FROM shop_key
            WHERE shop_id = #{shopId} AND owner_id = #{ownerId} ORDER BY id DESC""")
    List<ShopKeyView> ofShop(ShopState shop);

    /** False if the key has been revoked. */
    @Update("UPDATE shop_key SET key_hash = #{hash}, prefix = #{prefix} WHERE id = #{id}")
    boolean setSecret(long id, String hash, String prefix);

    @Delete("DELETE FROM shop_key WHERE id = #{id} AND shop_id = #{shopId}")
    boolean revoke(long shopId, long id);

    @Delete("DELETE FROM shop_key WHERE owner_id = #{ownerId}")
    void revokeOfOwner(long ownerId);

    /** The version keeps a late event from revoking the keys of a later owner. */
    @Delete("DELETE FROM shop_key WHERE shop_id = #{shopId} AND owner_id <> #{ownerId} AND shop_version < #{version}")
    void revokeOfFormerOwners(ShopState shop);
}
