package linli.cli.cluster;

import java.util.Locale;

/**
 * How many there are of the servers that can be replicated. A home keeps the layout of its first start.
 *
 * @param brokers nodes of RabbitMQ
 */
public record Layout(RedisMode redis, int brokers) {
    public static final Layout SINGLE = new Layout(RedisMode.SINGLE, 1);

    public enum RedisMode {
        SINGLE(1, 0),
        /** A master and two replicas, watched by three sentinels. */
        SENTINEL(3, 3),
        /** Three masters, each with a replica. */
        CLUSTER(6, 0);

        final int nodes;
        final int sentinels;

        RedisMode(int nodes, int sentinels) {
            this.nodes = nodes;
            this.sentinels = sentinels;
        }

        /** Its name on the command line. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Layout {
        if (brokers != 1 && brokers != 3) {
            throw new ClusterException("--brokers must be 1 or 3.");
        }
    }

    static Layout of(Home home) {
        return new Layout(
                home.setting("redis").map(RedisMode::valueOf).orElse(SINGLE.redis),
                home.setting("brokers").map(Integer::parseInt).orElse(SINGLE.brokers));
    }

    void saveIn(Home home) {
        home.save("redis", redis.name());
        home.save("brokers", brokers);
    }

    boolean isReplicated() {
        return !equals(SINGLE);
    }

    @Override
    public String toString() {
        return "--redis " + redis + " --brokers " + brokers;
    }
}
