package linli.system.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.cluster.Cluster;
import linli.system.harness.PrivateCluster;

/** The data of an hmdp installation. Its rows are numbered 1 to 9, and their ids begin with {@code prefix}. */
record OldTown(long prefix, int run) {
    static OldTown clearOf(Cluster cluster) {
        long highest = Long.parseLong(cluster.sql("""
                SELECT COALESCE(MAX(id), 0) FROM (
                  SELECT id FROM linli_user.user WHERE id < 9000000000 UNION ALL SELECT id FROM linli_shop.shop
                  UNION ALL SELECT id FROM linli_voucher.voucher UNION ALL SELECT id FROM linli_feed.post
                  UNION ALL SELECT id FROM linli_feed.comment) ids"""));
        return new OldTown(highest / 10 + 1, ThreadLocalRandom.current().nextInt(100_000, 1_000_000));
    }

    /** hmdp's tables, without rows. */
    static String tables() throws IOException {
        return Files.readString(
                PrivateCluster.ROOT.resolve("deploy/cli/src/test/resources/linli/cli/takeover/tables.sql"));
    }

    String dump() throws IOException {
        try (var rows = OldTown.class.getResourceAsStream("rows.sql")) {
            return tables()
                    + new String(rows.readAllBytes(), UTF_8)
                            .replace("{id}", "" + prefix)
                            .replace("{run}", "" + run)
                            .replace("{x}", "" + longitude());
        }
    }

    long id(int number) {
        return prefix * 10 + number;
    }

    String phone(int number) {
        return "1390" + run + number;
    }

    String orderId(int number) {
        return "36507967185" + run + number;
    }

    double longitude() {
        return run / 10_000.0;
    }
}
