package linli.order.ledger;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
class LedgerController implements LedgerApi {
    private final LedgerMapper ledger;
    private final JsonMapper json;

    LedgerController(LedgerMapper ledger, JsonMapper json) {
        this.ledger = ledger;
        this.json = json;
    }

    @Override
    public List<Taken> taken(List<Long> voucherIds) {
        return ledger.taken(voucherIds);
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
    public List<Claim> notLive(List<Claim> claims) {
        return ledger.notLive(json.writeValueAsString(claims));
    }
}
