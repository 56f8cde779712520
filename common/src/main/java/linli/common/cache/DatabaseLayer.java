package linli.common.cache;

import com.alibaba.csp.sentinel.SphU;
import com.alibaba.csp.sentinel.slots.block.BlockException;
import com.alibaba.csp.sentinel.slots.block.flow.FlowRule;
import com.alibaba.csp.sentinel.slots.block.flow.FlowRuleManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import tools.jackson.databind.json.JsonMapper;

/** The way to MySQL. One query runs at a time, for all who wait, so however many keys expire it sees no stampede. */
final class DatabaseLayer<V> {
    private static final int IDS_A_QUERY = 500;
    private static final int FALLBACKS_A_SECOND = 1000;

    private record Request(List<Long> ids, List<SharedLayer.Lease> leases) {
        static Request of(List<SharedLayer.Lease> leases) {
            return new Request(leases.stream().map(SharedLayer.Lease::id).toList(), leases);
        }
    }

    private final GroupCommit<Request, Map<Long, V>> loads =
            new GroupCommit<>(new GroupCommit.Limits(200, 5_000, Duration.ofSeconds(1)), this::loadTogether);

    private final ThrottledLog log = new ThrottledLog(DatabaseLayer.class);
    private final CacheSpec<V> spec;
    private final @Nullable IdBloomFilter filter;
    private final SharedLayer shared;
    private final JsonMapper json;
    private final String fallback;

    DatabaseLayer(CacheSpec<V> spec, @Nullable IdBloomFilter filter, SharedLayer shared, JsonMapper json) {
        this.spec = spec;
        this.filter = filter;
        this.shared = shared;
        this.json = json;
        this.fallback = "cache " + spec.name() + " without Redis";
        var rules = new ArrayList<>(FlowRuleManager.getRules());
        rules.add(new FlowRule(fallback).setCount(FALLBACKS_A_SECOND));
        FlowRuleManager.loadRules(rules);
    }

    /** Also stores the rows in Redis. The result may hold other callers' rows too. */
    Map<Long, V> load(List<SharedLayer.Lease> leases) {
        return loads.call(Request.of(leases));
    }

    /** If it fails, the leases run out and a later reader tries again. */
    void refresh(List<SharedLayer.Lease> leases) {
        var _ = loads.submit(Request.of(leases));
    }

    Map<Long, V> loadWithoutRedis(List<Long> ids) {
        try (var _ = SphU.entry(fallback)) {
            return loads.call(new Request(ids, List.of()));
        } catch (BlockException capped) {
            throw new Refusal(Code.UNAVAILABLE);
        }
    }

    /** Asks no server. It keeps made-up ids out of Redis, where each would be stored as a miss. */
    boolean mayHave(long id) {
        return filter == null || filter.isPlausible(id);
    }

    void admit(List<Long> ids) {
        if (filter != null) {
            filter.add(ids);
        }
    }

    private List<Map<Long, V>> loadTogether(List<Request> requests) {
        var ids = requests.stream().flatMap(it -> it.ids().stream()).distinct().toList();
        var leases = requests.stream().flatMap(it -> it.leases().stream()).toList();
        // Without a lease Redis is away, and the filter with it.
        var possible = filter == null || leases.isEmpty() ? ids : filter.possible(ids);
        var rows = new HashMap<Long, V>();
        possible.stream()
                .gather(Gatherers.windowFixed(IDS_A_QUERY))
                .forEach(some -> rows.putAll(spec.loader().apply(some)));
        store(leases, rows);
        return Collections.nCopies(requests.size(), rows);
    }

    private void store(List<SharedLayer.Lease> leases, Map<Long, V> rows) {
        var jsonByLease = new HashMap<SharedLayer.Lease, String>();
        for (var lease : leases) {
            var row = rows.get(lease.id());
            jsonByLease.put(lease, row == null ? "" : json.writeValueAsString(row));
        }
        try {
            shared.store(jsonByLease);
        } catch (DataAccessException e) {
            log.warn("The cache {} could not store what it loaded: {}", spec.name(), Outages.causeOf(e));
        }
    }
}
