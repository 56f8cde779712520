package linli.voucher.catalog;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Instant;
import java.util.List;
import linli.common.api.Refusal;
import linli.common.sale.Terms;
import linli.voucher.VoucherCode;
import org.jspecify.annotations.Nullable;

/**
 * A voucher; money is in fen. An ordinary one has no quota, and is on sale from {@link #ALWAYS} to {@link #NEVER}.
 *
 * @param unsold what remained of a flash sale that is retired from Redis; null while it is there
 * @param namedShopIds the shops that the merchant named, with its own; null for its own alone
 * @param shopIds those of them that are promised to new buyers: see {@link Availability}
 * @param quotaCap the quota to which a flash sale is being lowered; null at any other time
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
        @Nullable Integer unsold,
        @Nullable String namedShopIds,
        @Nullable String shopIds,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean shopUnavailable,
        @Nullable String validDays,
        @Nullable String validHours,
        @Nullable Integer perBuyerLimit,
        @Nullable String images,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean withdrawnByAdmin,
        @Nullable String withdrawReason,
        @Nullable Integer quotaCap) {
    static final long MAX_FEN = 100_000_000;
    public static final int MAX_QUOTA = 10_000_000;
    static final int MAX_PER_BUYER = 10_000;
    static final Instant ALWAYS = Instant.EPOCH;
    static final Instant NEVER = Instant.parse("9999-01-01T00:00:00Z");

    /** What a new voucher is before its form has been applied. */
    static Voucher blank(long shopId, boolean flash, int quota) {
        return new Voucher(
                0, 0, shopId, flash, "", null, null, 0, 0, true, 900, null, quota, ALWAYS, NEVER, null, null, null,
                false, null, null, null, null, false, null, null);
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
                promisedShops(),
                days(),
                validHours,
                perBuyerLimit);
    }

    /** Null if the voucher is good at its own shop alone. */
    public @Nullable List<Long> promisedShops() {
        return shopIds == null ? null : NumberLists.split(shopIds, Long::valueOf);
    }

    /** Null for every day. */
    public @Nullable List<Integer> days() {
        return validDays == null ? null : NumberLists.split(validDays, Integer::valueOf);
    }

    /** Its own shop, and any others that the merchant named. */
    List<Long> namedShops() {
        return namedShopIds == null ? List.of(shopId) : NumberLists.split(namedShopIds, Long::valueOf);
    }

    /** Whether another shop's list shows it. */
    boolean isOfferedAt(long branchId) {
        return listed && !shopUnavailable && shopIds != null && ("," + shopIds + ",").contains("," + branchId + ",");
    }

    /** How many buyers Redis may let hold a unit. */
    public int grantable() {
        return quotaCap == null ? quota : quotaCap;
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
                units,
                namedShopIds,
                shopIds,
                shopUnavailable,
                validDays,
                validHours,
                perBuyerLimit,
                images,
                withdrawnByAdmin,
                withdrawReason,
                quotaCap);
    }

    public Voucher mustBeFlash() {
        if (!flash) {
            throw new Refusal(VoucherCode.NOT_A_FLASH_SALE);
        }
        return this;
    }
}
