package linli.voucher.waitlist;

import java.util.List;
import java.util.Set;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

/** Who waits for a unit of which sale. Redis has a copy, which is rebuilt from this. */
@Mapper
interface WaitlistMapper {
    /** A lower {@code ticket} is served sooner. {@code payValue} is the price at which the buyer joined. */
    record Waiter(long ticket, long buyer, @Nullable Long payValue) {}

    /** A buyer who is on the list already keeps their ticket and their price. */
    @Insert(
            "INSERT INTO waiter (voucher_id, user_id, pay_value) VALUES (#{voucherId}, #{buyer}, #{payValue}) ON DUPLICATE KEY UPDATE id = id")
    void add(long voucherId, long buyer, long payValue);

    @Select(
            "SELECT id AS ticket, user_id AS buyer, pay_value FROM waiter WHERE voucher_id = #{voucherId} AND user_id IN (${buyers})")
    List<Waiter> among(long voucherId, SqlIdList buyers);

    @Delete("DELETE FROM waiter WHERE voucher_id = #{voucherId} AND user_id IN (${buyers})")
    void remove(long voucherId, SqlIdList buyers);

    @Select("""
            SELECT id AS ticket, user_id AS buyer, pay_value FROM waiter
            WHERE voucher_id = #{voucherId} AND id > #{afterTicket} ORDER BY id LIMIT #{limit}""")
    List<Waiter> after(long voucherId, long afterTicket, int limit);

    @Select("SELECT COUNT(*) FROM waiter WHERE voucher_id = #{voucherId}")
    int count(long voucherId);

    @Select("""
            SELECT id FROM voucher
            WHERE id IN (${ids}) AND (SELECT 1 FROM waiter WHERE voucher_id = voucher.id LIMIT 1) IS NOT NULL""")
    Set<Long> salesWithWaiters(@Param("ids") SqlIdList among);

    @Delete("DELETE FROM waiter WHERE voucher_id = #{voucherId}")
    void clear(long voucherId);
}
