package linli.order.closure;

import java.util.List;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ClosureMapper {

    /** The terms whose paid orders the shop's closure refunds. A shop that is not closed is taken to close now. */
    String UNHONOURED_TERMS = """
            SELECT t.voucher_id, t.version
            FROM (SELECT voucher_id, version FROM voucher_terms WHERE shop_id = #{shopId}
                  UNION SELECT voucher_id, version FROM voucher_terms_shop WHERE shop_id = #{shopId}) t,
                 (SELECT #{shopId} AS shop_id, COALESCE(
                    (SELECT since FROM shop_state WHERE shop_id = #{shopId} AND status = 'CLOSED'), NOW(6)) AS since) c
            WHERE
            """ + ClosureRule.NO_OTHER_SHOP;

    /** The orders that a closure has yet to end. {@code amount} is in fen, and is that of {@code unredeemed}. */
    record Outstanding(long unpaid, long unredeemed, long amount, long paidBeforeImport) {}

    record Unhonoured(long orderId, long closedShopId) {}

    /** One statement, so that an order which is paid meanwhile counts once. */
    @Select("WITH unhonoured AS (" + UNHONOURED_TERMS + """
            )
            SELECT /*+ NO_MERGE(unhonoured) */
                   (SELECT COUNT(*) FROM (SELECT DISTINCT voucher_id FROM voucher_terms WHERE shop_id = #{shopId}) own
                    STRAIGHT_JOIN voucher_order u FORCE INDEX (by_voucher) ON u.voucher_id = own.voucher_id AND u.status = 'UNPAID') AS unpaid,
                   COUNT(o.pay_type) AS unredeemed, COALESCE(SUM(IF(o.pay_type IS NULL, 0, o.pay_value)), 0) AS amount,
                   COUNT(*) - COUNT(o.pay_type) AS paid_before_import
            FROM (SELECT DISTINCT voucher_id FROM unhonoured) voucher
            STRAIGHT_JOIN voucher_order o FORCE INDEX (by_voucher) ON o.voucher_id = voucher.voucher_id AND o.status = 'PAID'
            STRAIGHT_JOIN unhonoured ON unhonoured.voucher_id = o.voucher_id AND unhonoured.version = o.terms_version""")
    Outstanding outstanding(long shopId);

    /** It waits for a transaction that is writing a voucher's first order, since that has stored the terms before. */
    @Select("SELECT DISTINCT voucher_id FROM voucher_terms FORCE INDEX (by_shop) WHERE shop_id = #{shopId} FOR SHARE")
    List<Long> ownVouchers(long shopId);

    @Select("SELECT DISTINCT voucher_id FROM (" + UNHONOURED_TERMS + ") unhonoured")
    List<Long> unhonouredVouchers(long shopId);

    /** The rule is applied once for each version of the terms, and not for each order. */
    @Select("""
            SELECT /*+ NO_MERGE(terms) */ o.id AS order_id, terms.closed_shop_id
            FROM (SELECT t.voucher_id, t.version,
            """ + ClosureRule.CLOSING_SHOP + """
                  AS closed_shop_id
                  FROM (SELECT DISTINCT voucher_id, terms_version AS version, shop_id FROM voucher_order WHERE id IN (${ids})) t) terms
            JOIN voucher_order o FORCE INDEX (PRIMARY) ON o.voucher_id = terms.voucher_id AND o.terms_version = terms.version
            WHERE o.id IN (${ids}) AND o.status = 'PAID' AND o.pay_type IS NOT NULL AND terms.closed_shop_id IS NOT NULL""")
    List<Unhonoured> unhonouredAmong(@Param("ids") SqlIdList orderIds);
}
