package linli.order.ledger;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import linli.common.sale.Released;
import linli.common.sql.SqlIdList;
import linli.order.orders.BarringRule;
import linli.order.pool.ConnectionPool;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** A sale cannot open without these answers, so all but the audit's counts and a merchant's reduction use reserved connections. */
@RestController
class LedgerController implements LedgerApi {
    private final LedgerMapper ledger;
    private final SaleStock stock;
    private final JsonMapper json;

    LedgerController(LedgerMapper ledger, SaleStock stock, JsonMapper json) {
        this.stock = stock;
        this.ledger = ledger;
        this.json = json;
    }

    @Override
    public boolean lowerQuota(long voucherId, Reduction reduction) {
        // A sale without orders has no row yet. Version 0 is older than any terms, so it changes no row that exists.
        ledger.lockAndUpdateQuotas(SqlIdList.tuples(List.of(voucherId), id -> new long[] {id, 0, 0}));
        return ledger.lowerQuota(voucherId, reduction);
    }

    @Override
    public List<Taken> taken(List<Long> voucherIds) {
        return ConnectionPool.JOBS.call(() -> ledger.taken(SqlIdList.of(voucherIds)));
    }

    @Override
    public Count count(long voucherId) {
        return ledger.count(voucherId);
    }

    @Override
    public Count boundedCount(long voucherId) {
        int taken = ledger.taken(SqlIdList.of(List.of(voucherId))).stream()
                .mapToInt(Taken::units)
                .sum();
        return taken > MAX_RECOUNTED ? new Count(taken, taken, taken) : ledger.count(voucherId);
    }

    @Override
    public List<Claim> liveOrders(long voucherId, long afterBuyer) {
        return ConnectionPool.JOBS.call(() -> ledger.liveOrders(voucherId, afterBuyer, MAX_PAGE));
    }

    @Override
    public List<Released> releasedAmong(long voucherId, List<Claim> claims) {
        return ConnectionPool.JOBS.call(() -> stock.released(voucherId, notLive(claims)));
    }

    @Override
    public List<Claim> notLive(List<Claim> claims) {
        return ConnectionPool.JOBS.call(() -> ledger.notLive(json.writeValueAsString(claims)));
    }

    @Override
    public List<Long> barred(long voucherId, long afterBuyer) {
        return ConnectionPool.JOBS.call(
                () -> ledger.barred(voucherId, afterBuyer, BarringRule.ORDERS_TO_BAR, MAX_PAGE));
    }
}
