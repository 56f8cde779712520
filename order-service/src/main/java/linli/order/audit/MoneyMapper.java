package linli.order.audit;

import java.util.List;
import linli.order.closure.ClosureRule;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface MoneyMapper {

    /** The order {@code o} is not about to be brought up to date. One that has been postponed as damaged is not. */
    String AWAITS_NO_JOB = """
            (o.retry_at IS NULL OR o.retry_at > NOW(3))
            AND NOT EXISTS (SELECT 1 FROM voucher_recheck r WHERE r.voucher_id = o.voucher_id)
            """;

    /** The next rows after some key: how many, and the last one's key. */
    record KeyRange(int checked, @Nullable Long last) {}

    @Select("""
            SELECT COUNT(*) AS checked, MAX(user_id) AS last
            FROM (SELECT user_id FROM wallet WHERE user_id > #{after} ORDER BY user_id LIMIT #{limit}) page""")
    KeyRange wallets(long after, int limit);

    @Select("""
            SELECT CONCAT('the wallet of user ', user_id, ' holds ', balance, ' fen, and its ledger says ', total)
            FROM (SELECT user_id, balance,
                         (SELECT COALESCE(SUM(amount), 0) FROM wallet_entry e WHERE e.user_id = w.user_id) AS total
                  FROM wallet w WHERE user_id > #{after} AND user_id <= #{last}) sums
            WHERE balance != total LIMIT 100""")
    List<String> walletBreaches(long after, long last);

    @Select("""
            SELECT COUNT(*) AS checked, MAX(id) AS last
            FROM (SELECT id FROM voucher_order WHERE id > #{after} ORDER BY id LIMIT #{limit}) page""")
    KeyRange orders(long after, int limit);

    /**
     * An order's price was paid the way it says, and refunded if it says so; no other wallet money moved for it. Alipay
     * money that came too late may be on its way back, but is never kept. What was paid in hmdp is not ours
     * to account for.
     */
    @Select("""
            SELECT CONCAT('order ', o.id, ' is ', o.status, ' at ', o.pay_value, ' fen, with wallet payment ',
                          COALESCE(-p.amount, 0), ', wallet refund ', COALESCE(r.amount, 0), ' and Alipay trade ',
                          COALESCE(CONCAT(t.state, ' ', t.amount), 'none'))
            FROM voucher_order o
            LEFT JOIN wallet_entry p ON p.order_id = o.id AND p.kind = 'PAYMENT'
            LEFT JOIN wallet_entry r ON r.order_id = o.id AND r.kind = 'REFUND'
            LEFT JOIN alipay_trade t ON t.order_id = o.id
            WHERE o.id > #{after} AND o.id <= #{last} AND NOT (
              IF(o.status IN ('PAID', 'REDEEMED', 'REFUNDING', 'REFUNDED'),
                 o.pay_type IS NOT NULL OR o.imported, o.pay_type IS NULL)
              AND COALESCE(-p.amount, 0) = IF(o.pay_type <=> 1, o.pay_value, 0)
              AND COALESCE(r.amount, 0) = IF(o.pay_type <=> 1 AND o.status = 'REFUNDED', o.pay_value, 0)
              AND COALESCE(p.user_id, o.user_id) = o.user_id AND COALESCE(r.user_id, o.user_id) = o.user_id
              AND COALESCE(t.amount, o.pay_value) = o.pay_value
              AND IF(o.pay_type <=> 2,
                     CONCAT(t.state) <=> IF(o.status = 'REDEEMED', 'PAID', CONCAT(o.status)),
                     NOT t.state <=> 'PAID' AND (o.status != 'REFUNDING' OR o.pay_type IS NULL)))
            UNION ALL
            SELECT CONCAT('wallet entry ', e.id, ' moves ', e.amount, ' fen for order ', e.order_id, ', which does not exist')
            FROM wallet_entry e LEFT JOIN voucher_order o ON o.id = e.order_id
            WHERE e.order_id > #{after} AND e.order_id <= #{last} AND o.id IS NULL
            LIMIT 100""")
    List<String> orderBreaches(long after, long last);

    /**
     * An order refers to stored terms, has their price or the one at which its buyer waited, and can be used for at least
     * as long. Version 0 has neither price nor date.
     */
    @Select("""
            SELECT CONCAT('order ', o.id, IF(t.version IS NULL, ' has lost its terms', ' has another price or an earlier useBy than its terms'),
                          ', which are version ', o.terms_version, ' of voucher ', o.voucher_id)
            FROM voucher_order o LEFT JOIN voucher_terms t ON t.voucher_id = o.voucher_id AND t.version = o.terms_version
              LEFT JOIN waiter_price w ON w.order_id = o.id
            WHERE o.id > #{after} AND o.id <= #{last} AND o.terms_version != 0
              AND NOT (o.pay_value <=> COALESCE(w.pay_value, t.pay_value) AND (o.use_by IS NULL OR o.use_by >= t.use_by) IS TRUE)
            LIMIT 100""")
    List<String> termsBreaches(long after, long last);

    @Select("""
            SELECT CONCAT('order ', o.id, ' was redeemed at shop ', o.redeemed_shop_id, ', which its terms do not name')
            FROM voucher_order o
            WHERE o.id > #{after} AND o.id <= #{last} AND o.redeemed_shop_id != o.shop_id AND NOT EXISTS (
              SELECT 1 FROM voucher_terms_shop t
              WHERE t.shop_id = o.redeemed_shop_id AND t.voucher_id = o.voucher_id AND t.version = o.terms_version)
            LIMIT 100""")
    List<String> redemptionBreaches(long after, long last);

    @Select("""
            SELECT /*+ NO_MERGE(terms) */ CONCAT('order ', o.id, ' is still paid after the closure of shop ', closure.shop_id)
            FROM voucher_order o FORCE INDEX (PRIMARY)
            STRAIGHT_JOIN (SELECT t.voucher_id, t.version,
            """ + ClosureRule.CLOSING_SHOP + """
                  AS closed_shop_id
                  FROM (SELECT DISTINCT voucher_id, terms_version AS version, shop_id FROM voucher_order FORCE INDEX (PRIMARY)
                        WHERE id > #{after} AND id <= #{last} AND status = 'PAID') t) terms
              ON terms.voucher_id = o.voucher_id AND terms.version = o.terms_version
            STRAIGHT_JOIN shop_state closure ON closure.shop_id = terms.closed_shop_id AND NOT closure.to_recheck
            WHERE o.id > #{after} AND o.id <= #{last} AND o.status = 'PAID' AND o.pay_type IS NOT NULL AND
            """ + AWAITS_NO_JOB + "LIMIT 100")
    List<String> closureBreaches(long after, long last);

    @Select("""
            SELECT CONCAT('order ', o.id, ' lacks the later useBy that voucher ', o.voucher_id, ' was given')
            FROM voucher_order o FORCE INDEX (PRIMARY)
            WHERE o.id > #{after} AND o.id <= #{last} AND o.status IN ('UNPAID', 'PAID') AND o.use_by IS NOT NULL
              AND EXISTS (SELECT 1 FROM use_by_extension e WHERE e.voucher_id = o.voucher_id AND e.version > o.terms_version
                            AND (e.use_by IS NULL OR e.use_by > o.use_by)) AND
            """ + AWAITS_NO_JOB + "LIMIT 100")
    List<String> extensionBreaches(long after, long last);
}
