package linli.gateway.session;

import java.time.Duration;
import linli.common.api.Caller;

/** What this gateway remembers of a token that Redis has vouched for, or of a shop's key that user-service has. */
public final class Session {
    private static final long TRUST_NANOS = Duration.ofSeconds(1).toNanos();
    private static final long RECHECK_NANOS = Duration.ofSeconds(30).toNanos();
    private static final long SPREAD_NANOS = Duration.ofSeconds(2).toNanos();

    private static final long RENEWAL_NANOS = Duration.ofMinutes(1).toNanos();

    private final long logId;
    private volatile Caller caller;
    private volatile long verifiedNanos;
    private volatile long wroteNanos;
    private volatile long doubtedNanos;
    private volatile long renewedNanos;

    Session(long logId, Caller caller, long verifiedNanos) {
        this.logId = logId;
        this.caller = caller;
        this.verifiedNanos = verifiedNanos;
        this.wroteNanos = verifiedNanos - Long.MAX_VALUE / 2;
        this.doubtedNanos = wroteNanos;
        this.renewedNanos = wroteNanos;
    }

    public Caller caller() {
        return caller;
    }

    public void noteWrite() {
        wroteNanos = System.nanoTime();
    }

    /** A service's memory may be a second old, and an answer made from it is shared for another. */
    public boolean hasJustWritten() {
        return System.nanoTime() - wroteNanos < SPREAD_NANOS;
    }

    /** Makes the next request ask Redis again. A look-up that is already on its way does not undo this. */
    public void doubt() {
        doubtedNanos = System.nanoTime();
    }

    /** True once a minute. */
    boolean takeRenewal() {
        long now = System.nanoTime();
        if (now - renewedNanos < RENEWAL_NANOS) {
            return false;
        }
        renewedNanos = now;
        return true;
    }

    /** For a second after Redis vouched for it, or after its log did. The recheck covers a change that was never logged. */
    boolean isTrusted(Revocations revocations) {
        long verified = verifiedNanos;
        long now = System.nanoTime();
        return now - revocations.unchangedUntil(logId, verified) < TRUST_NANOS
                && now - verified < RECHECK_NANOS
                && verified - doubtedNanos > 0;
    }

    /** For a key, whose revocation no log announces. */
    boolean wasJustVerified() {
        return System.nanoTime() - verifiedNanos < TRUST_NANOS;
    }

    void verified(Caller current, long askedNanos) {
        // An equal copy would be one more young object for each collection to find and move.
        if (!current.equals(caller)) {
            caller = current;
        }
        verifiedNanos = askedNanos;
    }
}
