package linli.order.payment;

import java.util.List;
import java.util.Optional;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** A trade changes state only under its order's lock. */
@Mapper
interface TradeMapper {

    enum State {
        OPEN,
        CLOSED,
        PAID,
        REFUNDING,
        REFUNDED
    }

    record Trade(long orderId, long amount, State state, int attempts) {}

    /** A buyer who comes back for the address is about to pay, so the queries start afresh. */
    @Insert("""
            INSERT INTO alipay_trade (order_id, amount, state, due_at)
            VALUES (#{orderId}, #{amount}, 'OPEN', NOW(3) + INTERVAL 2 SECOND)
            ON DUPLICATE KEY UPDATE state = 'OPEN', attempts = 0, due_at = NOW(3) + INTERVAL 2 SECOND""")
    void open(long orderId, long amount);

    @Select("SELECT order_id, amount, state, attempts FROM alipay_trade WHERE order_id = #{orderId}")
    Optional<Trade> find(long orderId);

    @Update("""
            UPDATE alipay_trade SET state = #{to}, attempts = 0, problem = NULL, due_at = IF(#{to} = 'REFUNDING', NOW(3), NULL)
            WHERE order_id = #{orderId} AND state = #{from}""")
    boolean move(long orderId, State from, State to);

    @Update("""
            UPDATE alipay_trade SET state = 'REFUNDING', attempts = 0, problem = NULL, due_at = NOW(3)
            WHERE order_id IN (${orderIds}) AND state = 'PAID'""")
    void beginRefunds(@Param("orderIds") SqlIdList orderIds);

    @Select("""
            SELECT order_id, amount, state, attempts FROM alipay_trade
            WHERE due_at <= NOW(3) ORDER BY due_at LIMIT #{limit}""")
    List<Trade> due(int limit);

    /** Schedules the next call before this one is made. False if another instance has taken this one. */
    @Update("""
            UPDATE alipay_trade SET attempts = attempts + 1, due_at = NOW(3) + INTERVAL #{pauseMillis} * 1000 MICROSECOND
            WHERE order_id = #{trade.orderId} AND state = #{trade.state} AND attempts = #{trade.attempts}""")
    boolean scheduleNextCall(Trade trade, long pauseMillis);

    /** Moves a refund's next call, if need be, to at least this long from now. */
    @Update("""
            UPDATE alipay_trade SET due_at = GREATEST(due_at, NOW(3) + INTERVAL #{pauseMillis} * 1000 MICROSECOND)
            WHERE order_id = #{orderId} AND state = 'REFUNDING'""")
    void pauseRefund(long orderId, long pauseMillis);

    /** False if the refund is done, or was known to have a problem. */
    @Update("""
            UPDATE alipay_trade SET problem = LEFT(#{problem}, 64)
            WHERE order_id = #{orderId} AND state = 'REFUNDING' AND problem IS NULL""")
    boolean markStuck(long orderId, String problem);

    @Select("SELECT COUNT(*) FROM alipay_trade WHERE problem IS NOT NULL")
    int countStuck();
}
