package linli.order.orders;

import java.util.List;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import linli.order.terms.StoredTerms;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one place where orders are created. */
@Component
public class NewOrders {

    /** Orders that differ only in id and buyer. It holds only what their rows need, in forms that MySQL can read. */
    public record Group(
            long voucherId,
            int termsVersion,
            long shopId,
            String title,
            long payValue,
            int payWithinSeconds,
            @Nullable Long useByMillis,
            boolean flash,
            Status status,
            List<Claim> claims) {
        public static Group of(Terms terms, boolean flash, Status status, List<Claim> claims) {
            return new Group(
                    terms.voucherId(),
                    StoredTerms.versionOf(terms),
                    terms.shopId(),
                    terms.title(),
                    terms.payValue(),
                    terms.payWithinSeconds(),
                    terms.useBy() == null ? null : terms.useBy().toEpochMilli(),
                    flash,
                    status,
                    claims);
        }
    }

    private final OrderMapper mapper;
    private final OrderChanges changes;
    private final JsonMapper json;

    NewOrders(OrderMapper mapper, OrderChanges changes, JsonMapper json) {
        this.mapper = mapper;
        this.changes = changes;
        this.json = json;
    }

    /** In two statements. The caller stores their terms and counts them, and for a flash sale holds its ledger's lock. */
    public void insert(List<Group> orders) {
        mapper.insert(json.writeValueAsString(orders));
        changes.created(orders);
    }
}
