package linli.order.ledger;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import linli.common.sale.Released;
import linli.common.sql.Numbers;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
class LedgerController implements LedgerApi {
    private final LedgerMapper ledger;
    private final Stock stock;
    private final JsonMapper json;

    LedgerController(LedgerMapper ledger, Stock stock, JsonMapper json) {
        this.stock = stock;
        this.ledger = ledger;
        this.json = json;
    }

    @Override
    public List<Taken> taken(List<Long> voucherIds) {
        return ledger.taken(Numbers.of(voucherIds));
    }

    @Override
    public Count count(long voucherId) {
        return ledger.count(voucherId);
    }

    @Override
    public List<Claim> liveOrders(long voucherId, long afterBuyer) {
        return ledger.liveOrders(voucherId, afterBuyer, MAX_PAGE);
    }

    @Override
    public List<Released> releasedAmong(long voucherId, List<Claim> claims) {
        return stock.released(voucherId, notLive(claims), true);
    }

    @Override
    public List<Claim> notLive(List<Claim> claims) {
        return ledger.notLive(json.writeValueAsString(claims));
    }

    @Override
    public List<Long> barred(long voucherId, long afterBuyer) {
        return ledger.barred(voucherId, afterBuyer, Stock.EXPIRIES_TO_BAR, MAX_PAGE);
    }
}
