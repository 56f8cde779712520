package linli.order.terms;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import linli.common.sale.Terms;
import linli.common.sql.SqlIdList;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Orders that come without a worth, a subtitle and rules refer to version 0, which {@link TermsBackfillJob} fills. */
@Service
public class StoredTerms {
    private final TermsMapper mapper;

    StoredTerms(TermsMapper mapper) {
        this.mapper = mapper;
    }

    /** The version that an order on these terms refers to. */
    public static int versionOf(Terms terms) {
        return terms.actualValue() == null ? 0 : terms.version();
    }

    /** Call it before inserting an order on these terms. It writes at most once a day for each version. */
    public void use(Terms terms) {
        if (mapper.isUsedToday(terms.voucherId(), versionOf(terms))) {
            return;
        }
        // The shops come first, so that terms which are stored have them even without a transaction.
        mapper.addShops(SqlIdList.tuples(Objects.requireNonNullElse(terms.shopIds(), List.of(terms.shopId())), shopId ->
                new long[] {shopId, terms.voucherId(), versionOf(terms)}));
        if (versionOf(terms) == 0) {
            mapper.useUnknown(terms.voucherId(), terms.shopId());
        } else {
            mapper.use(terms, stored(terms.shopIds()), stored(terms.validDays()));
        }
    }

    /** For a voucher that has orders which were loaded by SQL. */
    public void useForLoaded(long voucherId) {
        mapper.useForLoaded(voucherId);
    }

    /** The shop's vouchers that may have been ordered between these times. */
    public List<Long> vouchersOrdered(long shopId, Instant from, Instant until) {
        return mapper.vouchersOrdered(shopId, from, until);
    }

    private static @Nullable String stored(@Nullable List<? extends Number> numbers) {
        return numbers == null ? null : NumberLists.format(numbers);
    }
}
