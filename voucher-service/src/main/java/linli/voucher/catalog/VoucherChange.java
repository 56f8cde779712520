package linli.voucher.catalog;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import linli.common.api.InvalidField;
import linli.common.api.Names;
import linli.common.picture.PictureList;
import linli.common.sale.Terms;
import linli.common.sale.ValidHours;
import org.jspecify.annotations.Nullable;

/**
 * The body of an edit, and the rules for a voucher's fields. What it leaves out stays as it is. Only what changes is
 * checked, so a voucher with a past date or an imported title can still be edited.
 *
 * @param status as in hmdp: 1 is listed, and 2 withdrawn
 * @param reason why the voucher is withdrawn, if this edit withdraws it
 */
public record VoucherChange(
        @NotNull Long id,
        @Nullable String title,
        @Schema(nullable = true) @Nullable String subTitle,
        @Schema(nullable = true) @Nullable String rules,
        @Min(0) @Max(Voucher.MAX_FEN) @Nullable Long payValue,
        @Min(1) @Max(Voucher.MAX_FEN) @Nullable Long actualValue,
        @Min(1) @Max(2) @Nullable Integer status,
        @Nullable Integer payWithinSeconds,
        @Schema(nullable = true) @Nullable Instant useBy,
        @Nullable Instant beginTime,
        @Nullable Instant endTime,
        @Schema(nullable = true) @Nullable List<Long> shopIds,
        @Schema(nullable = true) @Nullable List<Integer> validDays,
        @Schema(nullable = true) @Nullable String validHours,

        @Schema(nullable = true) @Min(1) @Max(Voucher.MAX_PER_BUYER) @Nullable
        Integer perBuyerLimit,

        @Schema(nullable = true) @Nullable String images,
        @Nullable String reason) {
    private static final int LONGEST_TITLE = 255;
    private static final int LONGEST_RULES = 1024;
    private static final List<String> CLEARABLE =
            List.of("subTitle", "rules", "useBy", "shopIds", "validDays", "validHours", "perBuyerLimit", "images");

    /** The next version of the voucher. A retired sale that it opens again is no longer retired. Its {@link Availability} is still the old one. */
    Voucher applyTo(Voucher old, Predicate<String> clears, Instant now) {
        checkWhatIsNamed(old, clears);
        var next = new Voucher(
                old.id(),
                old.version() + 1,
                old.shopId(),
                old.flash(),
                nextTitle(old),
                clears.test("subTitle") ? null : nextSubTitle(old),
                clears.test("rules") ? null : nextRules(old),
                requireNonNullElse(payValue, old.payValue()),
                requireNonNullElse(actualValue, old.actualValue()),
                status == null ? old.listed() : status == 1,
                nextTimeToPay(old),
                useBy != null || clears.test("useBy") ? useBy : old.useBy(),
                old.quota(),
                requireNonNullElse(beginTime, old.beginTime()),
                requireNonNullElse(endTime, old.endTime()),
                old.unsold(),
                clears.test("shopIds") ? null : nextShops(old),
                old.shopIds(),
                old.shopUnavailable(),
                clears.test("validDays") ? null : nextDays(old),
                clears.test("validHours") ? null : nextHours(old),
                perBuyerLimit != null || clears.test("perBuyerLimit") ? perBuyerLimit : old.perBuyerLimit(),
                clears.test("images") ? null : nextImages(old),
                old.withdrawnByAdmin(),
                old.withdrawReason(),
                null);
        checkDates(old, next, now);
        return next.closedAt(now) == null ? next.withUnsold(null) : next;
    }

    /** False also for the list that the voucher shows, which leaves out closed branches: they return if they reopen. */
    boolean renamesShopsOf(Voucher old) {
        return shopIds != null && !shopsNamed(old.shopId(), shopIds).equals(old.promisedShops());
    }

    /** In order and without repeats, and with the voucher's own shop. */
    static List<Long> shopsNamed(long ownShopId, @Nullable List<Long> typed) {
        var shops = new TreeSet<>(List.of(ownShopId));
        if (typed != null) {
            if (typed.stream().anyMatch(Objects::isNull)) {
                throw InvalidField.notWhole("shopIds");
            }
            shops.addAll(typed);
        }
        if (shops.size() > Terms.MAX_SHOPS) {
            throw new InvalidField("shopIds", "最多 500 家店铺（含本店）", "must be at most 500 shops, including its own");
        }
        return List.copyOf(shops);
    }

    static InvalidField onlyForASale(String field) {
        return new InvalidField(field, "仅适用于秒杀券", "is only for a flash sale");
    }

    private void checkWhatIsNamed(Voucher old, Predicate<String> clears) {
        if (Stream.of(
                                title,
                                subTitle,
                                rules,
                                payValue,
                                actualValue,
                                status,
                                payWithinSeconds,
                                useBy,
                                beginTime,
                                endTime,
                                shopIds,
                                validDays,
                                validHours,
                                perBuyerLimit,
                                images)
                        .allMatch(Objects::isNull)
                && CLEARABLE.stream().noneMatch(clears)) {
            throw new InvalidField("body", "没有可修改的字段", "names no field that can be changed");
        }
        if (!old.flash() && (beginTime != null || endTime != null)) {
            throw onlyForASale(beginTime != null ? "beginTime" : "endTime");
        }
        if (old.flash() && perBuyerLimit != null) {
            throw new InvalidField(
                    "perBuyerLimit",
                    "仅适用于普通券，秒杀券每人限购一张",
                    "is only for an ordinary voucher, since a flash sale sells one unit to a buyer");
        }
    }

    private String nextTitle(Voucher old) {
        boolean isNew = old.version() == 0;
        return title == null || (!isNew && title.equals(old.title()))
                ? old.title()
                : Names.required("title", title, LONGEST_TITLE, LONGEST_TITLE);
    }

    private @Nullable String nextSubTitle(Voucher old) {
        return subTitle == null || subTitle.equals(old.subTitle())
                ? old.subTitle()
                : Names.optional("subTitle", subTitle, LONGEST_TITLE, LONGEST_TITLE);
    }

    private @Nullable String nextRules(Voucher old) {
        if (rules == null || rules.equals(old.rules())) {
            return old.rules();
        }
        Names.checkLength("rules", rules, LONGEST_RULES, LONGEST_RULES);
        return rules;
    }

    private @Nullable String nextShops(Voucher old) {
        if (!renamesShopsOf(old)) {
            return old.namedShopIds();
        }
        var shops = shopsNamed(old.shopId(), shopIds);
        return shops.size() == 1 ? null : NumberLists.join(shops);
    }

    private @Nullable String nextDays(Voucher old) {
        if (validDays == null) {
            return old.validDays();
        }
        if (validDays.isEmpty() || validDays.stream().anyMatch(day -> day == null || day < 1 || day > 7)) {
            throw new InvalidField(
                    "validDays", "应至少有一天，周一为 1，周日为 7", "must be one or more days, from 1 for Monday to 7 for Sunday");
        }
        return NumberLists.join(validDays);
    }

    private @Nullable String nextHours(Voucher old) {
        if (validHours == null) {
            return old.validHours();
        }
        return validHours.isBlank()
                ? null
                : ValidHours.parse(validHours)
                        .orElseThrow(() -> new InvalidField(
                                "validHours",
                                "应为一个时段，如 11:00-14:00",
                                "must be one range of hours, such as 11:00-14:00"))
                        .format();
    }

    private @Nullable String nextImages(Voucher old) {
        if (images == null) {
            return old.images();
        }
        var addresses = PictureList.typed(images);
        return addresses.isEmpty() ? null : addresses;
    }

    private int nextTimeToPay(Voucher old) {
        if (payWithinSeconds != null && (payWithinSeconds < 5 || payWithinSeconds > 86_400)) {
            throw new InvalidField("payWithinSeconds", "应在 5 秒到 24 小时之间", "must be between 5 seconds and 24 hours");
        }
        return requireNonNullElse(payWithinSeconds, old.payWithinSeconds());
    }

    private static void checkDates(Voucher old, Voucher next, Instant now) {
        boolean beginMoved = !next.beginTime().equals(old.beginTime());
        checkEnd("endTime", old.endTime(), next.endTime(), next.beginTime(), beginMoved, now);
        if (next.useBy() != null) {
            checkEnd("useBy", old.useBy(), next.useBy(), next.beginTime(), beginMoved, now);
        }
    }

    private static void checkEnd(
            String field, @Nullable Instant old, Instant end, Instant begin, boolean beginMoved, Instant now) {
        boolean moved = !end.equals(old);
        if (moved && !end.isAfter(now)) {
            throw new InvalidField(field, "必须晚于当前时间", "must be in the future");
        }
        if ((moved || beginMoved) && !end.isAfter(begin)) {
            throw new InvalidField(field, "必须晚于秒杀开始时间", "must be after the start of the sale");
        }
    }
}
