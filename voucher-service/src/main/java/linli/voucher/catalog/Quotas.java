package linli.voucher.catalog;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.voucher.VoucherCode;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Changes the quota of a flash sale in MySQL. {@code StockReduction} has the steps by which one is lowered. */
@Service
public class Quotas {
    private final VoucherMapper vouchers;
    private final CachedVouchers cached;
    private final Clock clock;

    Quotas(VoucherMapper vouchers, CachedVouchers cached, Clock clock) {
        this.vouchers = vouchers;
        this.cached = cached;
        this.clock = clock;
    }

    /** Returns the new quota. */
    @Transactional
    public int raise(long id, int units) {
        var sale = vouchers.lock(id).mustBeFlash();
        var closed = sale.closedAt(clock.instant());
        if (closed != null) {
            throw new Refusal(closed);
        }
        if (units > Voucher.MAX_QUOTA - sale.quota()) {
            throw new InvalidField("add", "不能使总库存超过 10000000", "would take the stock past 10000000");
        }
        vouchers.restock(id, units);
        cached.changed(List.of(sale));
        return sale.quota() + units;
    }

    /** Returns the next version of the sale, which has a cap that many units below its quota. */
    @Transactional
    public Voucher cap(long id, int units) {
        int quota = vouchers.lock(id).quota();
        if (units > quota) {
            throw new Refusal(VoucherCode.STOCK_IN_USE, "add");
        }
        vouchers.cap(id, quota - units);
        return vouchers.lock(id);
    }

    /** Makes the cap the quota, and returns it. It refuses if the sale has changed, which has removed the cap. */
    @Transactional
    public int lowerToCap(Voucher capped) {
        if (vouchers.lock(capped.id()).version() != capped.version()) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        vouchers.restock(capped.id(), capped.grantable() - capped.quota());
        cached.changed(List.of(capped));
        return capped.grantable();
    }

    /** Does nothing if the sale has changed since it was capped. */
    public void removeCap(Voucher capped) {
        vouchers.removeCap(capped.id(), capped.version());
    }

    public List<Voucher> cappedForLongerThan(Duration time, int limit) {
        return vouchers.cappedForLongerThan(time.toSeconds(), limit);
    }
}
