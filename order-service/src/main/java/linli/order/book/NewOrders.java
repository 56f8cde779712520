package linli.order.book;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one place where orders are created. */
@Component
public class NewOrders {
    private final OrderMapper mapper;
    private final JsonMapper json;

    NewOrders(OrderMapper mapper, JsonMapper json) {
        this.mapper = mapper;
        this.json = json;
    }

    /** In one statement. Whoever inserts live orders of a flash sale holds its ledger's lock. */
    public void insert(Terms terms, boolean flash, Status status, List<Claim> claims) {
        mapper.insert(terms, flash, status, json.writeValueAsString(claims));
    }
}
