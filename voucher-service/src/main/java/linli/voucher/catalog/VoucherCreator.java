package linli.voucher.catalog;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.batch.Batching;
import linli.common.batch.GroupCommit;
import linli.common.idempotency.Idempotency;
import linli.common.picture.PictureHolds;
import linli.common.picture.PictureList;
import linli.common.sql.SqlIdList;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores new vouchers. Those that arrive together share one transaction, unless they have an {@code Idempotency-Key} or name other shops. */
@Service
public class VoucherCreator {

    /** {@code isNew} is false if an earlier request with the same {@code Idempotency-Key} stored the voucher */
    public record Created(Voucher voucher, boolean isNew) {}

    /** A voucher without an id, and who asks for it to be stored. */
    record Draft(Caller author, Voucher voucher) {
        @Nullable
        Long opener() {
            return voucher.flash() ? VoucherLimits.openerOf(author) : null;
        }
    }

    private final Function<Draft, Voucher> drafts = Batching.ofOutcomes(
            new GroupCommit.Limits(256, 5000, Duration.ofSeconds(1)).overlappingAfter(Duration.ofMillis(50)),
            this::commit);

    private final VoucherMapper vouchers;
    private final VoucherLimits limits;
    private final Branches branches;
    private final ShopStates states;
    private final PictureHolds pictures;
    private final CachedVouchers cached;
    private final ShopAccess access;
    private final TransactionTemplate transactions;
    private final Idempotency idempotency;
    private final Clock clock;

    VoucherCreator(
            VoucherMapper vouchers,
            VoucherLimits limits,
            Branches branches,
            ShopStates states,
            PictureHolds pictures,
            CachedVouchers cached,
            ShopAccess access,
            TransactionTemplate transactions,
            Idempotency idempotency,
            Clock clock) {
        this.vouchers = vouchers;
        this.limits = limits;
        this.branches = branches;
        this.states = states;
        this.pictures = pictures;
        this.cached = cached;
        this.access = access;
        this.transactions = transactions;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    public Created create(Caller author, VoucherForm form, boolean flash) {
        access.checkManager(author, form.shopId());
        var shops = VoucherChange.shopsNamed(form.shopId(), form.shopIds());
        branches.check(author, form.shopId(), shops);
        return pictures.save(
                "images", PictureList.typed(form.images()), () -> store(author, form, flash, shops.size() > 1));
    }

    private Created store(Caller author, VoucherForm form, boolean flash, boolean hasBranches) {
        Supplier<Draft> draft = () -> new Draft(author, form.draft(flash, clock.instant()));
        if (!idempotency.hasKey() && !hasBranches) {
            return new Created(drafts.apply(draft.get()), true);
        }
        var isNew = new AtomicBoolean();
        long id = idempotency.once(() -> {
            isNew.set(true);
            var voucher = insertAllowed(List.of(draft.get())).getFirst().get();
            if (voucher.listed()) {
                branches.add(voucher);
            }
            return voucher.id();
        });
        return new Created(vouchers.find(id).orElseThrow(), isNew.get());
    }

    private List<Supplier<Voucher>> commit(List<Draft> batch) {
        return transactions.execute(_ -> insertAllowed(batch));
    }

    /** In a transaction. One result for each draft, in order; those past a limit are refused. */
    private List<Supplier<Voucher>> insertAllowed(List<Draft> batch) {
        var shopIds =
                batch.stream().map(draft -> draft.voucher().shopId()).distinct().toList();
        var openers = batch.stream()
                .flatMap(draft -> Stream.ofNullable(draft.opener()))
                .distinct()
                .toList();
        limits.lock(shopIds, openers);
        var usage = limits.count(shopIds, openers);
        var shops = states.lockFor(batch.stream().map(Draft::voucher).toList());
        var rows = new ArrayList<VoucherMapper.NewRow>();
        var stored = new ArrayList<Voucher>();
        var results = new ArrayList<Supplier<Voucher>>();
        for (var draft : batch) {
            try {
                usage.create(draft);
                int index = rows.size();
                rows.add(new VoucherMapper.NewRow(
                        draft.voucher(), Availability.of(draft.voucher(), shops), draft.opener()));
                results.add(() -> stored.get(index));
            } catch (Refusal refusal) {
                results.add(Batching.throwing(refusal));
            }
        }
        if (!rows.isEmpty()) {
            vouchers.insertAll(rows);
            stored.addAll(vouchers.findAll(SqlIdList.of(rows, row -> row.id)));
            cached.changed(stored);
        }
        return results;
    }
}
