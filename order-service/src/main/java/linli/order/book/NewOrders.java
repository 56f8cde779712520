package linli.order.book;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one place where orders are created. */
@Component
public class NewOrders {

    /** Orders that differ only in id and buyer. {@code useByMillis} repeats the terms' time as MySQL can read it. */
    public record Alike(Terms terms, @Nullable Long useByMillis, boolean flash, Status status, List<Claim> claims) {
        public static Alike of(Terms terms, boolean flash, Status status, List<Claim> claims) {
            return new Alike(terms, terms.useBy() == null ? null : terms.useBy().toEpochMilli(), flash, status, claims);
        }
    }

    private final OrderMapper mapper;
    private final JsonMapper json;

    NewOrders(OrderMapper mapper, JsonMapper json) {
        this.mapper = mapper;
        this.json = json;
    }

    /** In one statement. Whoever inserts live orders of a flash sale holds its ledger's lock. */
    public void insert(List<Alike> orders) {
        mapper.insert(json.writeValueAsString(orders));
    }
}
