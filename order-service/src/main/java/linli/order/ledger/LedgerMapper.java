package linli.order.ledger;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface LedgerMapper {

    /** The claims in a JSON array of {@link OnSale}. */
    String CLAIMS = """
            JSON_TABLE(#{sales}, '$[*]' COLUMNS (sale BIGINT PATH '$.voucherId', NESTED PATH '$.claims[*]' COLUMNS (
              id BIGINT PATH '$.orderId', buyer BIGINT PATH '$.buyer'))) c
            """;

    record OnSale(long voucherId, List<Claim> claims) {}

    record Found(long voucherId, long orderId, long buyer, boolean accepted) {}

    /** Locks the sales in this order, and adds those that are new. Terms that arrive late do not undo newer ones. */
    @Insert("""
            INSERT INTO sale_ledger (voucher_id, version, quota) VALUES ${terms} AS sent
            ON DUPLICATE KEY UPDATE
              quota = IF(sent.version > sale_ledger.version, sent.quota, sale_ledger.quota),
              version = GREATEST(sent.version, sale_ledger.version)""")
    void lockAndUpdateQuotas(@Param("terms") SqlIdList terms);

    @Update("""
            UPDATE sale_ledger SET quota = #{to.quota}, version = #{to.version}
            WHERE voucher_id = #{voucherId} AND version <= #{to.version} AND taken + #{to.inFlight} <= #{to.quota}""")
    boolean lowerQuota(long voucherId, LedgerApi.Reduction to);

    /** Each row is an order id and its price. */
    @Insert("INSERT INTO waiter_price (order_id, pay_value) VALUES ${rows}")
    void insertWaiterPrices(@Param("rows") SqlIdList rows);

    /** Left to itself, MySQL would scan a small table, and wait for the locks of other sales. */
    @Select("""
            SELECT voucher_id, quota, taken, (
              SELECT t.version FROM voucher_terms t WHERE t.voucher_id = l.voucher_id AND t.last_used = CURDATE()
              ORDER BY t.voucher_id DESC, t.version DESC LIMIT 1) AS terms_used_today
            FROM sale_ledger l FORCE INDEX (PRIMARY) WHERE voucher_id IN (${ids}) FOR UPDATE""")
    List<Ledger> read(@Param("ids") SqlIdList voucherIds);

    @Update("""
            UPDATE (VALUES ${counts}) new (id, units) STRAIGHT_JOIN sale_ledger l FORCE INDEX (PRIMARY) ON l.voucher_id = new.id
            SET l.taken = l.taken + new.units, l.accepted = l.accepted + new.units""")
    void take(@Param("counts") SqlIdList counts);

    @Select("SELECT c.sale AS voucher_id, o.id AS order_id, o.user_id AS buyer, o.status != 'FAILED' AS accepted FROM "
            + CLAIMS + "STRAIGHT_JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.id = c.id")
    List<Found> earlierDecisions(String sales);

    @Select("SELECT c.sale AS voucher_id, o.id AS order_id, o.user_id AS buyer, TRUE AS accepted FROM " + CLAIMS + """
            STRAIGHT_JOIN voucher_order o FORCE INDEX (one_live_order)
              ON o.voucher_id = c.sale AND o.live = 1 AND o.user_id = c.buyer""")
    List<Found> liveOrdersOfBuyers(String sales);

    @Update("UPDATE sale_ledger SET taken = taken - #{units} WHERE voucher_id = #{voucherId}")
    void giveBack(long voucherId, int units);

    /** {@code weights} has a row for each order: its buyer, and what it counts in hundredths. */
    @Insert("""
            INSERT INTO sale_expiry (voucher_id, user_id, given_up)
            SELECT #{voucherId}, buyer, weight / 100 FROM (VALUES ${weights}) new (buyer, weight)
            ON DUPLICATE KEY UPDATE given_up = given_up + weight / 100""")
    void countGivenUp(long voucherId, SqlIdList weights);

    @Select(
            "SELECT user_id FROM sale_expiry WHERE voucher_id = #{voucherId} AND user_id IN (${buyers}) AND given_up >= #{least}")
    List<Long> barredAmong(long voucherId, SqlIdList buyers, int least);

    @Select("""
            SELECT user_id FROM sale_expiry
            WHERE voucher_id = #{voucherId} AND user_id > #{afterBuyer} AND given_up >= #{least}
            ORDER BY user_id LIMIT #{limit}""")
    List<Long> barred(long voucherId, long afterBuyer, int least, int limit);

    @Select("SELECT voucher_id, taken AS units FROM sale_ledger WHERE voucher_id IN (${ids})")
    List<LedgerApi.Taken> taken(@Param("ids") SqlIdList voucherIds);

    @Select("""
            SELECT COALESCE((SELECT taken FROM sale_ledger WHERE voucher_id = #{voucherId}), 0) AS taken,
                   COUNT(*) AS live_orders, COUNT(DISTINCT user_id) AS buyers
            FROM voucher_order WHERE voucher_id = #{voucherId} AND live = 1""")
    LedgerApi.Count count(long voucherId);

    @Select("""
            SELECT id AS order_id, user_id AS buyer FROM voucher_order
            WHERE voucher_id = #{voucherId} AND live = 1 AND user_id > #{afterBuyer} ORDER BY user_id LIMIT #{limit}""")
    List<Claim> liveOrders(long voucherId, long afterBuyer, int limit);

    @Select("""
            SELECT c.id AS order_id, c.buyer
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (id BIGINT PATH '$.orderId', buyer BIGINT PATH '$.buyer')) c
            LEFT JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.id = c.id WHERE o.live IS NULL""")
    List<Claim> notLive(String claims);
}
