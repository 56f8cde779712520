package linli.shop.state;

import java.util.List;
import linli.common.shop.ShopState;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface StateMapper {
    String STATES = "SELECT id AS shop_id, status, owner_id, state_version AS version FROM shop ";

    @Select(STATES + "WHERE id IN (${ids})")
    List<ShopState> withIds(@Param("ids") SqlIdList ids);

    @Select(STATES + """
            FORCE INDEX (by_owner) WHERE owner_id = #{ownerId} AND id > #{after} AND status = 'OPEN'
            ORDER BY id LIMIT #{limit}""")
    List<ShopState> openShopsOf(long ownerId, long after, int limit);

    @Select("SELECT status, status_reason AS reason, status_time AS changed_at FROM shop WHERE id = #{id}")
    StatusDetails details(long id);

    @Update("""
            UPDATE shop SET status = #{state.status}, status_reason = #{reason}, status_time = CURRENT_TIMESTAMP(3),
                            state_version = #{state.version}, revision = #{revision}
            WHERE id = #{state.shopId}""")
    void setStatus(ShopState state, @Nullable String reason, long revision);

    @Update("""
            UPDATE shop SET owner_id = #{state.ownerId}, state_version = #{state.version}, revision = #{revision}
            WHERE id = #{state.shopId}""")
    void setOwner(ShopState state, long revision);

    @Insert("INSERT IGNORE INTO former_merchant (user_id) VALUES (#{userId})")
    void addFormerMerchant(long userId);

    @Select("SELECT user_id FROM former_merchant WHERE user_id IN (${userIds})")
    List<Long> formerMerchantsAmong(@Param("userIds") SqlIdList userIds);
}
