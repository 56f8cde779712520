package linli.user.merchant;

import static java.util.Objects.requireNonNull;

import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.batch.KeyedLock;
import linli.common.idempotency.Idempotency;
import linli.common.picture.PictureHolds;
import linli.user.UserCode;
import linli.user.account.Accounts;
import linli.user.session.SessionStore;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes applications and decides them. Applying and approving both lock the applicant's row first. */
@Service
class Applications {

    /** A double submit waits here, so that the second is refused before it touches its picture. */
    private final KeyedLock<Long> applicants = new KeyedLock<>();

    private final ApplicationMapper applications;
    private final Accounts accounts;
    private final SessionStore sessions;
    private final PictureHolds pictures;
    private final Idempotency idempotency;

    Applications(
            ApplicationMapper applications,
            Accounts accounts,
            SessionStore sessions,
            PictureHolds pictures,
            Idempotency idempotency) {
        this.applications = applications;
        this.accounts = accounts;
        this.sessions = sessions;
        this.pictures = pictures;
        this.idempotency = idempotency;
    }

    long submit(Caller applicant, ApplicationForm form) {
        if (applicant.is(Role.MERCHANT)) {
            throw new Refusal(UserCode.ALREADY_MERCHANT);
        }
        var row = form.toRow(applicant.id());
        return applicants.call(applicant.id(), () -> {
            // One with the same picture goes on, since it may be the repeat of a request whose answer was lost.
            if (applications
                    .pendingOf(row.userId)
                    .filter(pending -> !pending.licenceImage().equals(row.licenceImage))
                    .isPresent()) {
                throw new Refusal(UserCode.APPLICATION_PENDING);
            }
            return pictures.savePrivate(
                    "licenceImage", row.userId, row.licenceImage, () -> idempotency.once(() -> insert(row)));
        });
    }

    void approve(Caller admin, long id, @Nullable String reason) {
        long userId = get(id).userId();
        sessions.changeRole(
                userId,
                () -> idempotency.once(() -> {
                    accounts.promoteToMerchant(userId);
                    return decide(admin, id, ApplicationStatus.APPROVED, reason);
                }));
    }

    void reject(Caller admin, long id, String reason) {
        get(id);
        idempotency.once(() -> decide(admin, id, ApplicationStatus.REJECTED, reason));
    }

    List<ApplicationView> list(@Nullable ApplicationStatus status, Page page) {
        return status == null
                ? applications.all(page.below(), page.shallowOffset(), page.limit())
                : applications.inStatus(status, page.below(), page.shallowOffset(), page.limit());
    }

    List<ApplicationView> ofUser(long userId, Page page) {
        return applications.ofUser(userId, page.below(), page.shallowOffset(), page.limit());
    }

    private ApplicationView get(long id) {
        return applications.withId(id).orElseThrow(() -> new Refusal(UserCode.APPLICATION_NOT_FOUND));
    }

    private long insert(ApplicationRow row) {
        if (accounts.lockRole(row.userId) != Role.USER) {
            throw new Refusal(UserCode.ALREADY_MERCHANT);
        }
        if (applications.pendingOf(row.userId).isPresent()) {
            throw new Refusal(UserCode.APPLICATION_PENDING);
        }
        applications.insert(row);
        return requireNonNull(row.id);
    }

    private long decide(Caller admin, long id, ApplicationStatus status, @Nullable String reason) {
        if (!applications.decide(id, status, admin.id(), reason)) {
            throw new Refusal(UserCode.APPLICATION_DECIDED);
        }
        return id;
    }
}
