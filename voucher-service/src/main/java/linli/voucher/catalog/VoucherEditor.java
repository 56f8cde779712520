package linli.voucher.catalog;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Reasons;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.broker.Outbox;
import linli.common.picture.PictureHolds;
import linli.common.sale.UnpaidOrdersWithdrawn;
import linli.common.sale.UseByExtended;
import linli.common.web.Edit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Edits and withdraws vouchers in MySQL, and tells order-service of the changes that reach orders. */
@Service
public class VoucherEditor {
    private final VoucherMapper vouchers;
    private final VoucherLimits limits;
    private final Branches branches;
    private final ShopStates states;
    private final CachedVouchers cached;
    private final PictureHolds pictures;
    private final Outbox outbox;
    private final TransactionTemplate transactions;
    private final Clock clock;

    VoucherEditor(
            VoucherMapper vouchers,
            VoucherLimits limits,
            Branches branches,
            ShopStates states,
            CachedVouchers cached,
            PictureHolds pictures,
            Outbox outbox,
            TransactionTemplate transactions,
            Clock clock) {
        this.vouchers = vouchers;
        this.limits = limits;
        this.branches = branches;
        this.states = states;
        this.cached = cached;
        this.pictures = pictures;
        this.outbox = outbox;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** {@code seen} is the voucher as it was read a moment ago. */
    public void edit(Caller caller, Voucher seen, Edit<VoucherChange> edit) {
        var wanted = apply(edit, seen);
        if (edit.form().renamesShopsOf(seen)) {
            branches.check(caller, seen.shopId(), wanted.namedShops());
        }
        var newImages = Objects.equals(wanted.images(), seen.images()) ? null : wanted.images();
        pictures.save("images", newImages, () -> transactions.execute(_ -> store(caller, wanted, edit)));
    }

    /** A voucher that is withdrawn already can be withdrawn again: by an admin, or to cancel its unpaid orders. */
    @Transactional
    public void withdraw(Caller caller, long id, boolean cancelUnpaid, @Nullable String reason) {
        var voucher = vouchers.lock(id);
        vouchers.withdraw(id);
        branches.remove(voucher);
        if (voucher.listed() || caller.is(Role.ADMIN)) {
            vouchers.setWithdrawal(
                    id, caller.is(Role.ADMIN), reason == null && !voucher.listed() ? voucher.withdrawReason() : reason);
        }
        if (cancelUnpaid) {
            outbox.publish(UnpaidOrdersWithdrawn.QUEUE, List.of(new UnpaidOrdersWithdrawn(id, voucher.version())));
        }
        cached.changed(List.of(voucher));
    }

    /** The edit is applied again under the locks, since the voucher may have changed meanwhile. */
    private Voucher store(Caller caller, Voucher wanted, Edit<VoucherChange> edit) {
        var opener = wanted.flash() ? VoucherLimits.openerOf(caller) : null;
        limits.lock(List.of(wanted.shopId()), opener == null ? List.of() : List.of(opener));
        // Every edit holds that lock, so the shops that the voucher names stay as they are read here.
        var shops = states.lockFor(List.of(wanted, vouchers.find(wanted.id()).orElseThrow()));
        var old = vouchers.lock(wanted.id());
        var next = apply(edit, old);
        if (next.listed() != old.listed()) {
            changeListing(caller, old, edit.form().reason());
        } else if (!next.listed()
                && caller.is(Role.ADMIN)
                && edit.form().status() != null
                && edit.form().reason() != null) {
            vouchers.setWithdrawal(old.id(), true, Reasons.optional(edit.form().reason()));
        }
        countAgainstLimits(old, next, opener);
        vouchers.update(next, Availability.of(next, shops));
        if (next.listed() != old.listed() || !Objects.equals(next.namedShopIds(), old.namedShopIds())) {
            branches.remove(old);
            if (next.listed()) {
                branches.add(next);
            }
        }
        if (old.useBy() != null && (next.useBy() == null || next.useBy().isAfter(old.useBy()))) {
            outbox.publish(UseByExtended.QUEUE, List.of(new UseByExtended(next.id(), next.useBy(), next.version())));
        }
        cached.changed(List.of(old, next));
        return next;
    }

    private void changeListing(Caller caller, Voucher old, @Nullable String reason) {
        if (old.listed()) {
            vouchers.setWithdrawal(old.id(), caller.is(Role.ADMIN), Reasons.optional(reason));
        } else if (old.withdrawnByAdmin() && !caller.is(Role.ADMIN)) {
            throw new Refusal(Code.FORBIDDEN, "status")
                    .saying(
                            "这张券已被管理员下架，只有管理员能重新上架",
                            "An admin withdrew this voucher, and only an admin can list it again");
        } else {
            vouchers.setWithdrawal(old.id(), false, null);
        }
    }

    private void countAgainstLimits(Voucher old, Voucher next, @Nullable Long opener) {
        boolean relisted = next.listed() && !old.listed();
        boolean reopened = next.livesInRedis() && !old.livesInRedis();
        if (relisted || reopened) {
            var merchant = reopened ? opener : null;
            limits.count(List.of(next.shopId()), merchant == null ? List.of() : List.of(merchant))
                    .add(relisted ? next.shopId() : null, merchant);
        }
        if (reopened) {
            vouchers.reopen(next.id(), opener);
        }
    }

    private Voucher apply(Edit<VoucherChange> edit, Voucher voucher) {
        return edit.form().applyTo(voucher, edit::clears, clock.instant());
    }
}
