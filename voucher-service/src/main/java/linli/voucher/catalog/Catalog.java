package linli.voucher.catalog;

import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.shop.ShopClient;
import linli.common.sql.Numbers;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Catalog {
    /** The list of a shop's vouchers is not paged, so it is bounded here. */
    private static final int MAX_LISTED = 1000;

    private static final int PAGE = 200;

    private final VoucherMapper vouchers;
    private final CachedVouchers cached;
    private final ShopClient shops;
    private final Clock clock;

    Catalog(VoucherMapper vouchers, CachedVouchers cached, ShopClient shops, Clock clock) {
        this.shops = shops;
        this.cached = cached;
        this.clock = clock;
        this.vouchers = vouchers;
    }

    /** Returns them as stored, in order. Each must have passed {@link #roomCheck}. */
    @Transactional
    public List<Voucher> add(List<Voucher> drafts) {
        var rows = drafts.stream().map(VoucherMapper.NewRow::new).toList();
        vouchers.insertAll(rows);
        var stored = vouchers.findAll(Numbers.of(rows, row -> row.id));
        cached.changed(stored);
        return stored;
    }

    /** Refuses a voucher that one of these shops has no room to list, counting those that it has let pass. */
    public Consumer<Voucher> roomCheck(List<Long> shopIds) {
        var listed = new HashMap<Long, Integer>();
        vouchers.countListedBy(Numbers.of(shopIds)).forEach(count -> listed.put(count.shopId(), count.listed()));
        return voucher -> {
            if (voucher.listed() && listed.merge(voucher.shopId(), 1, Integer::sum) > MAX_LISTED) {
                throw new Refusal(Code.TOO_MANY_VOUCHERS);
            }
        };
    }

    @Transactional
    public void edit(long id, VoucherForm form) {
        var old = vouchers.lock(id);
        var next = form.applyTo(old);
        if (!old.listed()) {
            roomCheck(List.of(next.shopId())).accept(next);
        }
        vouchers.update(next);
        cached.changed(List.of(next));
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
        cached.changed(List.of(sale));
        return sale.quota() + units;
    }

    @Transactional
    public void withdraw(long id) {
        cached.changed(List.of(vouchers.lock(id)));
        vouchers.withdraw(id);
    }

    public Optional<Voucher> find(long id) {
        return vouchers.find(id);
    }

    public Voucher get(long id) {
        return find(id).orElseThrow(() -> new Refusal(Code.VOUCHER_NOT_FOUND, "voucherId"));
    }

    /** Refuses unless the caller is its shop's merchant or an admin. */
    public Voucher managedBy(Caller caller, long id) {
        caller.mustBe(Role.MERCHANT);
        var voucher = get(id);
        shops.checkManager(caller, voucher.shopId());
        return voucher;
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
        cached.changed(List.of(sale));
        return vouchers.retire(sale.id(), sale.version(), unsold);
    }
}
