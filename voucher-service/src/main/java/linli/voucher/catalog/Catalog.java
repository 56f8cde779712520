package linli.voucher.catalog;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Catalog {
    /** The list of a shop's vouchers is not paged, so it is bounded here. */
    private static final int MAX_LISTED = 1000;

    private static final int PAGE = 200;

    private final VoucherMapper vouchers;

    Catalog(VoucherMapper vouchers) {
        this.vouchers = vouchers;
    }

    @Transactional
    public Voucher add(NewSale sale) {
        var voucher = sale.toVoucher();
        if (vouchers.countListedBy(voucher.shopId()) >= MAX_LISTED) {
            throw new Refusal(Code.TOO_MANY_VOUCHERS);
        }
        vouchers.insert(voucher);
        return vouchers.justInserted();
    }

    public Optional<Voucher> find(long id) {
        return vouchers.find(id);
    }

    public Voucher get(long id) {
        return find(id).orElseThrow(() -> new Refusal(Code.VOUCHER_NOT_FOUND, "voucherId"));
    }

    public List<Voucher> listedBy(long shopId) {
        return vouchers.listedBy(shopId);
    }

    public List<Voucher> salesAfter(long afterId, int limit) {
        return vouchers.salesAfter(afterId, limit);
    }

    /** Every sale that belongs in Redis, a page at a time. */
    public Stream<List<Voucher>> unretiredSales() {
        return Stream.iterate(
                vouchers.unretiredAfter(0, PAGE),
                page -> !page.isEmpty(),
                page -> page.size() < PAGE
                        ? List.of()
                        : vouchers.unretiredAfter(page.getLast().id(), PAGE));
    }

    public boolean retire(Voucher sale, int unsold) {
        return vouchers.retire(sale.id(), sale.version(), unsold);
    }
}
