package linli.voucher.catalog;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Page;
import linli.common.api.Refusal;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Catalog {
    /** The list of a shop's vouchers is not paged, so it is bounded here. */
    private static final int MAX_LISTED = 1000;

    private static final int PAGE = 200;

    private final VoucherMapper vouchers;
    private final CachedVouchers cached;
    private final Clock clock;

    Catalog(VoucherMapper vouchers, CachedVouchers cached, Clock clock) {
        this.cached = cached;
        this.clock = clock;
        this.vouchers = vouchers;
    }

    @Transactional
    public Voucher add(long shopId, boolean flash, VoucherForm form) {
        var voucher = form.applyTo(Voucher.blank(shopId, flash));
        checkRoomFor(voucher);
        vouchers.insert(voucher);
        var stored = vouchers.justInserted();
        cached.changed(stored);
        return stored;
    }

    @Transactional
    public void edit(long id, VoucherForm form) {
        var old = vouchers.lock(id);
        var next = form.applyTo(old);
        if (!old.listed()) {
            checkRoomFor(next);
        }
        vouchers.update(next);
        cached.changed(next);
    }

    /** Returns the new quota. */
    @Transactional
    public int restock(long id, int units) {
        var sale = vouchers.lock(id).mustBeFlash();
        var closed = sale.closedAt(clock.instant());
        if (closed != null) {
            throw new Refusal(closed);
        }
        if (units > Voucher.MAX_QUOTA - sale.quota()) {
            throw new InvalidField("add", "总库存不能超过 10000000", "would take the stock past 10000000");
        }
        vouchers.restock(id, units);
        cached.changed(sale);
        return sale.quota() + units;
    }

    @Transactional
    public void withdraw(long id) {
        cached.changed(vouchers.lock(id));
        vouchers.withdraw(id);
    }

    public Optional<Voucher> find(long id) {
        return vouchers.find(id);
    }

    public Voucher get(long id) {
        return find(id).orElseThrow(() -> new Refusal(Code.VOUCHER_NOT_FOUND, "voucherId"));
    }

    /** Newest first, listed or not. */
    public List<Voucher> ofShop(long shopId, Page page) {
        return vouchers.ofShop(shopId, page.offset(), page.limit());
    }

    public List<Long> idsOfShop(long shopId) {
        return vouchers.idsOfShop(shopId);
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

    /** Also corrects what remains of a sale that is retired already. False if the voucher has changed meanwhile. */
    @Transactional
    public boolean retire(Voucher sale, int unsold) {
        cached.changed(sale);
        return vouchers.retire(sale.id(), sale.version(), unsold);
    }

    private void checkRoomFor(Voucher voucher) {
        if (voucher.listed() && vouchers.countListedBy(voucher.shopId()) >= MAX_LISTED) {
            throw new Refusal(Code.TOO_MANY_VOUCHERS);
        }
    }
}
