package linli.order.orders;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import linli.order.terms.NumberLists;
import org.jspecify.annotations.Nullable;

/**
 * An order, which keeps the terms and dates on which it was bought.
 *
 * @param id goes out as a string, since JavaScript would round it
 * @param redeemedBy the user who redeemed it, unless a key did
 * @param redeemCode is shown only to the buyer
 * @param actualValue null for the moment in which an order that came without terms waits for them
 * @param storedShopIds stays text until somebody asks for {@link #shopIds()}, since it can name hundreds of shops
 * @param lastChance giving up this unpaid order could bar its buyer from the sale
 * @param obstacle only for an order that is unpaid or cancelled
 */
public record Order(
        @JsonFormat(shape = JsonFormat.Shape.STRING) long id,
        long voucherId,
        long userId,
        long shopId,
        @JsonIgnore boolean flash,
        String title,
        long payValue,
        Status status,
        @Nullable Instant createTime,
        @Nullable Instant payBefore,
        @Nullable Instant useBy,
        @Nullable PayType payType,
        @Nullable Instant redeemTime,
        @Nullable Long redeemedShopId,
        @Nullable Long redeemedBy,
        @Nullable Long redeemedByKey,
        @Nullable String redeemCode,
        @Nullable Long actualValue,
        @Nullable String subTitle,
        @Nullable String rules,
        @JsonIgnore @Nullable String storedShopIds,
        @JsonIgnore @Nullable String storedValidDays,
        @Nullable String validHours,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean lastChance,
        @JsonIgnore @Nullable Obstacle obstacle) {

    static Order pending(long id, long buyer, Terms terms) {
        return new Order(
                id,
                terms.voucherId(),
                buyer,
                terms.shopId(),
                true,
                terms.title(),
                terms.payValue(),
                Status.PENDING,
                null,
                null,
                terms.useBy(),
                null,
                null,
                null,
                null,
                null,
                null,
                terms.actualValue(),
                terms.subTitle(),
                terms.rules(),
                NumberLists.format(Objects.requireNonNullElse(terms.shopIds(), List.of(terms.shopId()))),
                terms.validDays() == null ? null : NumberLists.format(terms.validDays()),
                terms.validHours(),
                false,
                null);
    }

    /** The shops at which it can be redeemed. Null in a long list, as are the rules. */
    @JsonProperty
    public @Nullable List<Long> shopIds() {
        return storedShopIds == null ? null : NumberLists.parse(storedShopIds, Long::valueOf);
    }

    /** 1 is Monday. Null for every day. */
    @JsonProperty
    public @Nullable List<Integer> validDays() {
        return storedValidDays == null ? null : NumberLists.parse(storedValidDays, Integer::valueOf);
    }

    public boolean canBeRedeemedAt(long shop) {
        return ("," + Objects.requireNonNull(storedShopIds) + ",").contains("," + shop + ",");
    }

    /** Whether the shop has sold it or redeemed it. */
    public boolean isOrderOf(long shop) {
        return shopId == shop || (redeemedShopId != null && redeemedShopId == shop);
    }

    /** Whoever has the code can redeem the order, so not even its merchant gets it from us. */
    public Order seenBy(Caller caller) {
        return caller.id() == userId ? this : copy(state(), payType, null, lastChance);
    }

    /** As its shop saw it when it was in that state. */
    public Order asOf(OrderState earlier) {
        return copy(earlier, earlier.status() == Status.UNPAID ? null : payType, null, false);
    }

    public OrderState state() {
        return new OrderState(status, useBy, redeemTime, redeemedShopId, redeemedBy, redeemedByKey);
    }

    /** What it is, or is about to become: a deadline counts from its moment, not from when the scan gets to it. */
    public Status statusAt(Instant time) {
        if (status == Status.UNPAID && payBefore != null && !time.isBefore(payBefore)) {
            return Status.CANCELLED;
        }
        return status == Status.PAID && useBy != null && !time.isBefore(useBy) ? Status.REFUNDING : status;
    }

    public boolean isPayableAt(Instant time) {
        return obstacle == null && statusAt(time) == Status.UNPAID;
    }

    /** From hmdp: no other stored order lacks a deadline. It has a {@code payType} only if it has been paid here since. */
    @JsonProperty
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public boolean imported() {
        return createTime != null && payBefore == null;
    }

    public Claim claim() {
        return new Claim(id, userId);
    }

    private Order copy(OrderState state, @Nullable PayType payType, @Nullable String redeemCode, boolean lastChance) {
        return new Order(
                id,
                voucherId,
                userId,
                shopId,
                flash,
                title,
                payValue,
                state.status(),
                createTime,
                payBefore,
                state.useBy(),
                payType,
                state.redeemTime(),
                state.redeemedShopId(),
                state.redeemedBy(),
                state.redeemedByKey(),
                redeemCode,
                actualValue,
                subTitle,
                rules,
                storedShopIds,
                storedValidDays,
                validHours,
                lastChance,
                obstacle);
    }
}
