package linli.order.ledger;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import linli.common.sale.Terms;
import linli.common.sql.Numbers;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface LedgerMapper {

    @Select("SELECT voucher_id, version, quota, taken FROM sale_ledger WHERE voucher_id = #{voucherId} FOR UPDATE")
    @Nullable
    Ledger lock(long voucherId);

    /** Terms that arrive late do not undo newer ones. */
    @Insert("""
            INSERT INTO sale_ledger (voucher_id, version, quota) VALUES (#{voucherId}, #{version}, #{quota}) AS sent
            ON DUPLICATE KEY UPDATE
              quota = IF(sent.version > sale_ledger.version, sent.quota, sale_ledger.quota),
              version = GREATEST(sent.version, sale_ledger.version)""")
    void adopt(Terms terms);

    @Update("UPDATE sale_ledger SET taken = #{taken} WHERE voucher_id = #{voucherId}")
    void setTaken(long voucherId, int taken);

    @Select("""
            SELECT o.id AS orderId, o.status != 'FAILED' AS accepted
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (id BIGINT PATH '$.orderId')) c
            STRAIGHT_JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.id = c.id""")
    List<Decision.Earlier> earlierDecisions(String claims);

    @Select("""
            SELECT o.id AS orderId, o.user_id AS buyer
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (buyer BIGINT PATH '$.buyer')) c
            STRAIGHT_JOIN voucher_order o FORCE INDEX (one_live_order)
              ON o.voucher_id = #{voucherId} AND o.live = 1 AND o.user_id = c.buyer""")
    List<Claim> liveOrdersOfBuyers(long voucherId, String claims);

    @Update("UPDATE sale_ledger SET taken = taken - #{units} WHERE voucher_id = #{voucherId}")
    void giveBack(long voucherId, int units);

    @Insert("""
            INSERT INTO sale_expiry (voucher_id, user_id, expired)
            SELECT #{voucherId}, buyer, 1 FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (buyer BIGINT PATH '$.buyer')) c
            ON DUPLICATE KEY UPDATE expired = expired + 1""")
    void countExpiries(long voucherId, String claims);

    @Select(
            "SELECT user_id FROM sale_expiry WHERE voucher_id = #{voucherId} AND user_id IN (${buyers}) AND expired >= #{least}")
    List<Long> barredAmong(long voucherId, Numbers buyers, int least);

    @Select("""
            SELECT user_id FROM sale_expiry
            WHERE voucher_id = #{voucherId} AND user_id > #{afterBuyer} AND expired >= #{least}
            ORDER BY user_id LIMIT #{limit}""")
    List<Long> barred(long voucherId, long afterBuyer, int least, int limit);

    @Select("SELECT voucher_id, taken FROM sale_ledger WHERE voucher_id IN (${ids})")
    List<LedgerApi.Taken> taken(@Param("ids") Numbers voucherIds);

    @Select("""
            SELECT COALESCE((SELECT taken FROM sale_ledger WHERE voucher_id = #{voucherId}), 0) AS taken,
                   COUNT(*) AS liveOrders, COUNT(DISTINCT user_id) AS buyers
            FROM voucher_order WHERE voucher_id = #{voucherId} AND live = 1""")
    LedgerApi.Count count(long voucherId);

    @Select("""
            SELECT id AS orderId, user_id AS buyer FROM voucher_order
            WHERE voucher_id = #{voucherId} AND live = 1 AND user_id > #{afterBuyer} ORDER BY user_id LIMIT #{limit}""")
    List<Claim> liveOrders(long voucherId, long afterBuyer, int limit);

    @Select("""
            SELECT c.id AS orderId, c.buyer
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (id BIGINT PATH '$.orderId', buyer BIGINT PATH '$.buyer')) c
            LEFT JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.id = c.id WHERE o.live IS NULL""")
    List<Claim> notLive(String claims);
}
