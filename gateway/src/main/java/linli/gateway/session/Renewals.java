package linli.gateway.session;

import java.util.ArrayList;
import java.util.concurrent.ArrayBlockingQueue;
import linli.common.api.Sessions;
import linli.common.batch.Pipeline;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Extends sessions off the request path. A renewal that is lost is made up for by the session's next minute of use. */
@Component
class Renewals {
    private static final Logger log = LoggerFactory.getLogger(Renewals.class);

    private final ArrayBlockingQueue<String> keys = new ArrayBlockingQueue<>(20_000);
    private final StringRedisTemplate redis;

    Renewals(StringRedisTemplate redis) {
        this.redis = redis;
    }

    void request(String sessionKey) {
        keys.offer(sessionKey);
    }

    @Scheduled(fixedDelay = 200)
    void renew() {
        var batch = new ArrayList<String>();
        if (keys.drainTo(batch) == 0) {
            return;
        }
        try {
            Pipeline.run(redis, () -> batch.forEach(key -> redis.expire(key, Sessions.LIFETIME)));
        } catch (DataAccessException e) {
            log.warn("{} sessions were not renewed: {}", batch.size(), e.toString());
        }
    }
}
