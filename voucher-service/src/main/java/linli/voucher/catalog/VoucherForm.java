package linli.voucher.catalog;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.validation.groups.Default;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The body of every call that creates or edits a voucher. What an edit leaves out stays as it is.
 *
 * @param type as in hmdp: 1 is a flash sale. The call decides, so this is only checked
 * @param status as in hmdp: 1 is listed, and 2 withdrawn
 */
@SuppressWarnings("MultipleNullnessAnnotations") // required by some calls, and absent in others
public record VoucherForm(
        @NotNull(groups = Edit.class) @Nullable Long id,
        @NotNull(groups = New.class) @Nullable Long shopId,

        @NotNull(groups = New.class) @Size(max = 255) @Nullable
        String title,

        @Size(max = 255) @Nullable String subTitle,
        @Size(max = 1024) @Nullable String rules,

        @NotNull(groups = New.class) @Min(0) @Max(MAX_FEN) @Nullable
        Long payValue,

        @NotNull(groups = New.class) @Min(1) @Max(MAX_FEN) @Nullable
        Long actualValue,

        @Min(0) @Max(1) @Nullable Integer type,
        @Min(1) @Max(2) @Nullable Integer status,
        @Min(5) @Max(86_400) @Nullable Integer payWithinSeconds,
        @Nullable Instant useBy,

        @NotNull(groups = NewSale.class) @Min(0) @Max(Voucher.MAX_QUOTA) @Nullable
        Integer stock,

        @NotNull(groups = NewSale.class) @Nullable Instant beginTime,
        @NotNull(groups = NewSale.class) @Nullable Instant endTime) {
    private static final long MAX_FEN = 100_000_000;

    public interface Edit extends Default {}

    public interface New extends Default {}

    public interface NewSale extends New {}

    /** The voucher that a form of the group {@link New} describes. It has no id yet. */
    public Voucher draft(boolean flash) {
        return applyTo(Voucher.blank(Objects.requireNonNull(shopId), flash));
    }

    /** The next version of the voucher. */
    Voucher applyTo(Voucher old) {
        checkWhatMayChange(old);
        var next = new Voucher(
                old.id(),
                old.version() + 1,
                old.shopId(),
                old.flash(),
                requireNonNullElse(title, old.title()).strip(),
                subTitle == null ? old.subTitle() : subTitle,
                rules == null ? old.rules() : rules,
                requireNonNullElse(payValue, old.payValue()),
                requireNonNullElse(actualValue, old.actualValue()),
                status == null ? old.listed() : status == 1,
                requireNonNullElse(payWithinSeconds, old.payWithinSeconds()),
                useBy == null ? old.useBy() : useBy,
                requireNonNullElse(stock, old.quota()),
                requireNonNullElse(beginTime, old.beginTime()),
                requireNonNullElse(endTime, old.endTime()),
                old.unsold());
        if (next.title().isEmpty()) {
            throw new InvalidField("title", "不能为空", "must not be blank");
        }
        if (!next.endTime().isAfter(next.beginTime())) {
            throw new InvalidField("endTime", "必须晚于 beginTime", "must be after beginTime");
        }
        if (!next.closesAt().isAfter(next.beginTime())) {
            throw new InvalidField("useBy", "必须晚于 beginTime", "must be after beginTime");
        }
        return next;
    }

    /** What would otherwise be dropped in silence. */
    private void checkWhatMayChange(Voucher old) {
        if (shopId != null && shopId != old.shopId()) {
            throw new InvalidField("shopId", "不能修改", "cannot be changed");
        }
        if (type != null && type == 1 && !old.flash()) {
            throw new InvalidField("type", "秒杀券请通过 /voucher/seckill 创建", "a flash sale is created by /voucher/seckill");
        }
        if (Stream.of(
                        title,
                        subTitle,
                        rules,
                        payValue,
                        actualValue,
                        status,
                        payWithinSeconds,
                        useBy,
                        stock,
                        beginTime,
                        endTime)
                .allMatch(Objects::isNull)) {
            throw new InvalidField("body", "没有可修改的字段", "names no field that can be changed");
        }
        var saleField = stock != null ? "stock" : beginTime != null ? "beginTime" : endTime != null ? "endTime" : null;
        if (saleField != null && !old.flash()) {
            throw new InvalidField(saleField, "仅适用于秒杀券", "is only for a flash sale");
        }
        if (stock != null && old.version() > 0) {
            throw new InvalidField("stock", "请通过 restock 接口增加", "is changed only by restocking");
        }
        if (old.unsold() != null && (saleField != null || useBy != null)) {
            throw new Refusal(Code.ENDED);
        }
    }
}
