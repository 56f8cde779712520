package linli.common.cluster;

import feign.FeignException;
import java.sql.SQLException;
import linli.common.api.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.data.redis.RedisSystemException;
import org.springframework.data.redis.connection.PoolException;
import org.springframework.data.redis.connection.RedisPipelineException;
import org.springframework.transaction.TransactionException;

/** Tells a server or service that is away or busy, which is worth waiting for, from a fault of ours, which is not. */
public final class Outages {

    /** As during a failover. */
    private static final int MYSQL_IS_READ_ONLY = 1290;

    private Outages() {}

    public static boolean explain(@Nullable Throwable failure) {
        return switch (failure) {
            case null -> false;
            case Refusal refusal -> refusal.code().status() == 503;
            case FeignException _,
                    TransactionException _,
                    DataAccessResourceFailureException _,
                    TransientDataAccessException _,
                    RecoverableDataAccessException _,
                    RedisSystemException _,
                    RedisPipelineException _,
                    PoolException _ -> true;
            case SQLException sql when sql.getErrorCode() == MYSQL_IS_READ_ONLY -> true;
            default -> explain(failure.getCause());
        };
    }
}
