package linli.voucher.catalog;

import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Who waits for a unit of which sale. Redis has a copy, which is rebuilt from this. */
@Mapper
public interface Waiters {
    String OF_BUYERS = """
            WHERE voucher_id = #{voucherId} AND user_id IN
            <foreach collection="buyers" item="buyer" open="(" separator="," close=")">#{buyer}</foreach></script>""";

    /** A lower {@code ticket} is served sooner. */
    record Waiter(long ticket, long buyer) {}

    /** A buyer who is in line already keeps their ticket. */
    @Insert("INSERT INTO waiter (voucher_id, user_id) VALUES (#{voucherId}, #{buyer}) ON DUPLICATE KEY UPDATE id = id")
    void add(long voucherId, long buyer);

    @Select("<script>SELECT id AS ticket, user_id AS buyer FROM waiter " + OF_BUYERS)
    List<Waiter> among(long voucherId, List<Long> buyers);

    @Delete("<script>DELETE FROM waiter " + OF_BUYERS)
    void remove(long voucherId, List<Long> buyers);

    @Select("""
            SELECT id AS ticket, user_id AS buyer FROM waiter
            WHERE voucher_id = #{voucherId} AND id > #{afterTicket} ORDER BY id LIMIT #{limit}""")
    List<Waiter> after(long voucherId, long afterTicket, int limit);

    @Select("SELECT COUNT(*) FROM waiter WHERE voucher_id = #{voucherId}")
    int count(long voucherId);

    @Select("SELECT DISTINCT voucher_id FROM waiter")
    Set<Long> salesWithWaiters();

    @Delete("DELETE FROM waiter WHERE voucher_id = #{voucherId}")
    void clear(long voucherId);
}
