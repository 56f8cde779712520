package linli.voucher.catalog;

import java.time.Instant;
import linli.common.api.Refusal;
import linli.common.sale.Terms;
import linli.voucher.VoucherCode;
import org.jspecify.annotations.Nullable;

/**
 * A voucher; money is in fen. An ordinary one has no quota, and is on sale from {@link #ALWAYS} to {@link #NEVER}.
 *
 * @param unsold what remained of a flash sale that is retired from Redis; null while it is there
 */
public record Voucher(
        long id,
        int version,
        long shopId,
        boolean flash,
        String title,
        @Nullable String subTitle,
        @Nullable String rules,
        long payValue,
        long actualValue,
        boolean listed,
        int payWithinSeconds,
        @Nullable Instant useBy,
        int quota,
        Instant beginTime,
        Instant endTime,
        @Nullable Integer unsold) {
    static final long MAX_FEN = 100_000_000;
    static final int MAX_QUOTA = 10_000_000;
    static final Instant ALWAYS = Instant.EPOCH;
    static final Instant NEVER = Instant.parse("9999-01-01T00:00:00Z");

    /** What a new voucher is before its form has been applied. */
    static Voucher blank(long shopId, boolean flash, int quota) {
        return new Voucher(0, 0, shopId, flash, "", null, null, 0, 0, true, 900, null, quota, ALWAYS, NEVER, null);
    }

    public Terms terms() {
        return new Terms(
                id,
                version,
                shopId,
                title,
                payValue,
                quota,
                payWithinSeconds,
                useBy,
                actualValue,
                subTitle,
                rules,
                null,
                null,
                null,
                null);
    }

    /** Nothing is sold that could no longer be used. */
    public Instant closesAt() {
        return useBy != null && useBy.isBefore(endTime) ? useBy : endTime;
    }

    /** Why it cannot be bought then or later; null if it can. */
    public @Nullable VoucherCode closedAt(Instant time) {
        if (!listed) {
            return VoucherCode.WITHDRAWN;
        }
        return time.isBefore(closesAt()) ? null : VoucherCode.ENDED;
    }

    public boolean livesInRedis() {
        return flash && unsold == null;
    }

    /** The same voucher with what remains of it, or with null for a sale that returns to Redis. */
    public Voucher withUnsold(@Nullable Integer units) {
        return new Voucher(
                id,
                version,
                shopId,
                flash,
                title,
                subTitle,
                rules,
                payValue,
                actualValue,
                listed,
                payWithinSeconds,
                useBy,
                quota,
                beginTime,
                endTime,
                units);
    }

    public Voucher mustBeFlash() {
        if (!flash) {
            throw new Refusal(VoucherCode.NOT_A_FLASH_SALE);
        }
        return this;
    }
}
