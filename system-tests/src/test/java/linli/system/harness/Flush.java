package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import linli.cli.cluster.Cluster;

public final class Flush {
    private Flush() {}

    /** Empties Redis in one step, sparing the sessions so that the same people can go on. */
    public static void allButSessions(Cluster cluster) {
        String deleted = cluster.redis("eval", """
                local deleted = 0
                for _, key in ipairs(redis.call('KEYS', '*')) do
                  if key:sub(1, 8) ~= 'session:' then deleted = deleted + redis.call('UNLINK', key) end
                end
                return deleted""", "0");
        assertThat(Integer.parseInt(deleted.strip())).isPositive();
    }
}
