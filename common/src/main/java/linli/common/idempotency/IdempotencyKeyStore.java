package linli.common.idempotency;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import linli.common.api.Code;
import linli.common.api.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * The table {@code idempotency}. One attempt at a time holds a key, for a limited time, so that a repeat can take over
 * after a crash. That only saves work: what keeps a write from happening twice is the row lock in {@link #recordResult}.
 */
class IdempotencyKeyStore {
    /** Longer than a healthy request takes, and short enough for a repeat to wait out within the gateway's 5 s. */
    private static final Duration HOLD = Duration.ofSeconds(3);

    private static final Duration LONGEST_WAIT = HOLD.plusMillis(500);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(200);

    /** Without this limit, whoever knew the key of a login could try codes against it, and no attempt would be counted. */
    private static final int MOST_MISMATCHES_WITHOUT_LOGIN = 5;

    private static final int KEYS_A_DELETE = 1000;

    /** A row that has no {@code fingerprint} has only a {@code description}, which {@link #recordResult} compares. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Row(
            @Nullable String fingerprint,
            long holder,
            int mismatches,
            String description,
            @Nullable Long result,
            byte @Nullable [] answer) {}

    private final JdbcClient jdbc;

    IdempotencyKeyStore(JdbcTemplate jdbc) {
        this.jdbc = JdbcClient.create(jdbc);
    }

    /** Returns the stored answer, or nothing if this attempt is to run the handler. It waits for one that is under way. */
    Optional<byte[]> claim(KeyedRequest request) {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        long pause = FIRST_PAUSE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            // MySQL assigns from left to right, so each line sees the new values of those above it.
            sql(request, """
                    INSERT INTO idempotency (user_id, idem_key, fingerprint, holder, held_until)
                    VALUES (:user, :key, :fingerprint, :attempt, NOW(3) + INTERVAL :hold SECOND)
                    ON DUPLICATE KEY UPDATE
                      fingerprint = IF(fingerprint IS NULL AND result IS NULL, :fingerprint, fingerprint),
                      mismatches = mismatches + IF(fingerprint <> :fingerprint, 1, 0),
                      holder = IF(fingerprint = :fingerprint AND answer IS NULL
                                  AND (held_until IS NULL OR held_until <= NOW(3)), :attempt, holder),
                      held_until = IF(holder = :attempt, NOW(3) + INTERVAL :hold SECOND, held_until)
                    """).param("hold", HOLD.toSeconds()).update();
            var row = find(request, "");
            if (row != null) {
                if (row.fingerprint() == null) {
                    return Optional.empty();
                }
                if (!row.fingerprint().equals(request.fingerprint())
                        || (request.userId() == KeyedRequest.NO_LOGIN
                                && row.mismatches() > MOST_MISMATCHES_WITHOUT_LOGIN)) {
                    throw new Refusal(Code.IDEMPOTENCY_KEY_REUSED);
                }
                if (row.answer() != null || row.holder() == request.attempt()) {
                    return Optional.ofNullable(row.answer()).map(request.answerEncryptor()::decrypt);
                }
            }
            LockSupport.parkNanos(pause);
            pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos());
        }
        throw new Refusal(Code.OUTCOME_UNKNOWN);
    }

    /** Must be called in a transaction. Another attempt that gets here waits for its end. */
    long recordResult(KeyedRequest request, String description, LongSupplier write) {
        var row = find(request, " FOR UPDATE");
        if (row == null || (row.fingerprint() != null && !row.fingerprint().equals(request.fingerprint()))) {
            // This attempt was so slow that a repeat took over, and was refused. Nothing could record this write.
            throw new Refusal(Code.OUTCOME_UNKNOWN);
        }
        if (row.result() != null) {
            if (!row.description().equals(description)) {
                throw new Refusal(Code.IDEMPOTENCY_KEY_REUSED);
            }
            return row.result();
        }
        long result = write.getAsLong();
        sql(request, """
                UPDATE idempotency SET request = :description, result = :result, created_at = NOW(3)
                WHERE user_id = :user AND idem_key = :key
                """)
                .param("description", description)
                .param("result", result)
                .update();
        return result;
    }

    void storeAnswer(KeyedRequest request, byte[] answer) {
        sql(request, """
                UPDATE idempotency SET answer = :answer, created_at = NOW(3)
                WHERE user_id = :user AND idem_key = :key AND fingerprint = :fingerprint AND answer IS NULL
                """)
                .param("answer", request.answerEncryptor().encrypt(answer))
                .update();
    }

    /** Frees the key for any request, unless some attempt has written under it. */
    void free(KeyedRequest request) {
        int deleted = sql(request, """
                DELETE FROM idempotency
                WHERE user_id = :user AND idem_key = :key AND holder = :attempt AND result IS NULL AND answer IS NULL
                """).update();
        if (deleted == 0) {
            release(request);
        }
    }

    /** Lets a repeat take over at once. */
    void release(KeyedRequest request) {
        sql(
                        request,
                        "UPDATE idempotency SET held_until = NULL WHERE user_id = :user AND idem_key = :key AND holder = :attempt")
                .update();
    }

    @Scheduled(fixedDelay = 5000)
    void deleteOldKeys() {
        int deleted;
        do {
            deleted = jdbc.sql(
                            "DELETE FROM idempotency WHERE created_at < NOW(3) - INTERVAL 24 HOUR ORDER BY created_at LIMIT ?")
                    .param(KEYS_A_DELETE)
                    .update();
        } while (deleted == KEYS_A_DELETE);
    }

    private @Nullable Row find(KeyedRequest request, String locking) {
        return sql(request, "SELECT * FROM idempotency WHERE user_id = :user AND idem_key = :key" + locking)
                .query((row, _) -> new Row(
                        row.getString("fingerprint"),
                        row.getLong("holder"),
                        row.getInt("mismatches"),
                        row.getString("request"),
                        row.getObject("result", Long.class),
                        row.getBytes("answer")))
                .optional()
                .orElse(null);
    }

    private JdbcClient.StatementSpec sql(KeyedRequest request, String sql) {
        return jdbc.sql(sql)
                .param("user", request.userId())
                .param("key", request.key())
                .param("fingerprint", request.fingerprint())
                .param("attempt", request.attempt());
    }
}
