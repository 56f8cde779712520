package linli.order.changes;

import java.time.Instant;
import java.util.List;
import linli.common.sql.SqlIdList;
import linli.order.orders.OrderChanges;
import linli.order.orders.OrderState;
import linli.order.orders.Status;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ChangeFeedMapper {
    record Bounds(long lastDeleted, long lastPosition) {}

    record Unnumbered(long id, int orders) {}

    record Aged(long id, long shopId, Instant at) {}

    /** {@code position} is that of its last order. */
    record Row(
            long position,
            String kind,
            Instant at,
            String orderIds,
            Status status,
            @Nullable Instant useBy,
            @Nullable Instant redeemedAt,
            @Nullable Long redeemedShopId,
            @Nullable Long redeemedBy,
            @Nullable Long redeemedByKey) {
        OrderState state() {
            return new OrderState(status, useBy, redeemedAt, redeemedShopId, redeemedBy, redeemedByKey);
        }
    }

    @Insert("INSERT INTO change_feed (shop_id) VALUES (#{shopId}) ON DUPLICATE KEY UPDATE shop_id = shop_id")
    void lock(long shopId);

    @Select("SELECT last_deleted, last_position FROM change_feed WHERE shop_id = #{shopId}")
    Bounds bounds(long shopId);

    /** A plain read, which neither sees nor waits for the rows of open transactions. */
    @Select("""
            SELECT id, orders FROM order_change FORCE INDEX (by_position) WHERE shop_id = #{shopId} AND position IS NULL
            ORDER BY id LIMIT #{limit}""")
    List<Unnumbered> unnumbered(long shopId, int limit);

    @Update("""
            UPDATE (VALUES ${positions}) given (id, position) STRAIGHT_JOIN order_change c ON c.id = given.id
            SET c.position = given.position""")
    void setPositions(@Param("positions") SqlIdList positions);

    @Update("UPDATE change_feed SET last_position = #{position} WHERE shop_id = #{shopId}")
    void setLastPosition(long shopId, long position);

    /** The rows that may hold a change whose position is above {@code after} and at most {@code last}. */
    @Select("""
            SELECT * FROM order_change FORCE INDEX (by_position)
            WHERE shop_id = #{shopId} AND position > #{after} AND position < #{last} +
            """ + OrderChanges.ORDERS_A_ROW + " ORDER BY position")
    List<Row> between(long shopId, long after, long last);

    @Select("SELECT id, shop_id, at FROM order_change ORDER BY id LIMIT #{limit}")
    List<Aged> oldest(int limit);

    @Select("SELECT COALESCE(MAX(position), 0) FROM order_change WHERE id IN (${ids})")
    long lastPositionOf(@Param("ids") SqlIdList ids);

    @Update("UPDATE change_feed SET last_deleted = GREATEST(last_deleted, #{position}) WHERE shop_id = #{shopId}")
    void setLastDeleted(long shopId, long position);

    @Delete("DELETE FROM order_change WHERE id IN (${ids}) AND position IS NOT NULL")
    void delete(@Param("ids") SqlIdList ids);
}
