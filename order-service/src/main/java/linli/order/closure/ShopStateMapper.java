package linli.order.closure;

import java.util.List;
import java.util.Optional;
import linli.common.shop.ShopState;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopStateMapper {

    /** A closed shop, and what its closure has done so far. {@code amount} is in fen. */
    record Closed(long shopId, long version, long cancelled, long refunded, long amount) {}

    String CLOSED = "SELECT shop_id, version, cancelled, refunded, amount FROM shop_state WHERE status = 'CLOSED' ";

    /** Locks the shop's row. */
    @Insert("""
            INSERT INTO shop_state (shop_id, version, status, since, to_recheck) VALUES (#{shopId}, -1, 'OPEN', NOW(6), FALSE)
            ON DUPLICATE KEY UPDATE shop_id = shop_id""")
    void addIfAbsent(long shopId);

    @Update("""
            UPDATE shop_state
            SET status = #{status}, since = NOW(6), to_recheck = (#{status} = 'CLOSED'), cancelled = 0, refunded = 0, amount = 0
            WHERE shop_id = #{shopId} AND version < #{version} AND status != #{status}""")
    void changeStatus(ShopState state);

    @Update("UPDATE shop_state SET version = #{version} WHERE shop_id = #{shopId} AND version < #{version}")
    void raiseVersion(ShopState state);

    @Select(CLOSED + "AND shop_id = #{shopId}")
    Optional<Closed> findClosed(long shopId);

    @Select(CLOSED + "AND to_recheck = TRUE LIMIT #{limit}")
    List<Closed> toRecheck(int limit);

    @Update("UPDATE shop_state SET to_recheck = FALSE WHERE shop_id = #{shopId} AND version = #{version}")
    void markRecheckRequested(Closed shop);

    @Update("UPDATE shop_state SET to_recheck = TRUE WHERE status = 'CLOSED'")
    void recheckAllClosed();

    @Update("UPDATE shop_state SET cancelled = cancelled + #{orders} WHERE shop_id = #{shopId} AND status = 'CLOSED'")
    void countCancelled(long shopId, long orders);

    @Update("""
            UPDATE shop_state SET refunded = refunded + #{orders}, amount = amount + #{amount}
            WHERE shop_id = #{shopId} AND status = 'CLOSED'""")
    void countRefunded(long shopId, long orders, long amount);
}
