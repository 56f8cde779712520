package linli.order.closure;

/**
 * Which paid orders a closure refunds, as SQL that the preview, the job and the audit share.
 *
 * <p>An order is refunded when its terms name the closed shop, and each other shop that they name is closed too or was
 * already suspended. So only a closure ever starts refunds. A suspension does not, even that of the last open branch.
 */
public final class ClosureRule {

    /**
     * True if the terms {@code t} name no shop that may still honour them after the closure {@code c}, which has a
     * {@code shop_id} and a {@code since}.
     */
    static final String NO_OTHER_SHOP = """
            NOT EXISTS (
              SELECT 1 FROM voucher_terms_shop other LEFT JOIN shop_state s ON s.shop_id = other.shop_id
              WHERE other.voucher_id = t.voucher_id AND other.version = t.version AND other.shop_id != c.shop_id
                AND (s.status = 'CLOSED' OR (s.status = 'SUSPENDED' AND c.since >= s.since)) IS NOT TRUE)
            """;

    /**
     * The shop whose closure refunds orders on the terms {@code t}, or NULL. The voucher's own shop is among those that
     * are named, so the usual answer takes one look-up.
     */
    public static final String CLOSING_SHOP = """
            IF(EXISTS (SELECT 1 FROM shop_state own WHERE own.shop_id = t.shop_id AND own.status != 'OPEN'), (
              SELECT c.shop_id FROM shop_state c
              WHERE c.shop_id = COALESCE((
                  SELECT latest.shop_id FROM voucher_terms_shop named JOIN shop_state latest ON latest.shop_id = named.shop_id
                  WHERE named.voucher_id = t.voucher_id AND named.version = t.version AND latest.status = 'CLOSED'
                  ORDER BY latest.since DESC LIMIT 1), t.shop_id)
                AND c.status = 'CLOSED' AND
            """ + NO_OTHER_SHOP + "), NULL) ";

    private ClosureRule() {}
}
