package linli.system.shop;

import linli.cli.cluster.Cluster;

/** Counts the cache's loads of shops as MySQL itself sees them, in its general log, from now until it is closed. */
final class QueryLog implements AutoCloseable {
    private final Cluster cluster;

    QueryLog(Cluster cluster) {
        this.cluster = cluster;
        cluster.sql("TRUNCATE mysql.general_log; SET GLOBAL log_output = 'TABLE'; SET GLOBAL general_log = ON");
    }

    long loads() {
        return Long.parseLong(cluster.sql("SELECT COUNT(*) FROM mysql.general_log"
                        + " WHERE user_host LIKE 'linli_shop%' AND argument LIKE '%FROM shop WHERE id IN%'")
                .strip());
    }

    @Override
    public void close() {
        cluster.sql("SET GLOBAL general_log = OFF; SET GLOBAL log_output = DEFAULT");
    }
}
