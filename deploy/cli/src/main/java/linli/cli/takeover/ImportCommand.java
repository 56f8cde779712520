package linli.cli.takeover;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = "Take over the users, shops, vouchers, orders and posts of an hmdp installation.",
        sortOptions = false,
        footer = "To keep passwords off the command line, set HMDP_JDBC, HMDP_REDIS or LINLI_IMPORT_INTO instead.")
public final class ImportCommand implements Callable<Integer> {
    @Option(names = "--dump", paramLabel = "FILE", description = "An SQL dump of hmdp's database; it may be gzipped.")
    private @Nullable Path file;

    @Option(
            names = "--jdbc",
            paramLabel = "URL",
            defaultValue = "${env:HMDP_JDBC}",
            description = "Or its live database: jdbc:mysql://USER:PASSWORD@HOST:3306/hmdp")
    private @Nullable String jdbc;

    @Option(
            names = "--redis",
            paramLabel = "URL",
            defaultValue = "${env:HMDP_REDIS}",
            description = "Its Redis, for who liked what and for check-ins: redis://:PASSWORD@HOST:6379/0")
    private @Nullable String redis;

    @Option(
            names = "--into",
            paramLabel = "URL",
            split = "\\s+",
            splitSynopsisLabel = " ",
            defaultValue = "${env:LINLI_IMPORT_INTO}",
            description = "The MySQL of a Linli other than the local one. Repeat it for each server or account.")
    private @Nullable List<String> into;

    @Option(
            names = "--zone",
            defaultValue = "${env:LINLI_ZONE:-Asia/Shanghai}",
            description = "The zone of hmdp's times (default: ${DEFAULT-VALUE}).")
    private ZoneId zone;

    @Option(names = "--dry-run", description = "Check and report everything, but write nothing.")
    private boolean dryRun;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var cluster = Cluster.fromEnvironment();
        var dump = dump(cluster);
        ZoneOffset offset = zone.getRules().getOffset(Instant.now());
        // Whatever can be refused quickly comes before the scratch server.
        try (var target = into == null || into.isEmpty()
                        ? Target.local(cluster)
                        : Target.at(into.stream().map(MySqlUrl::parse).toList());
                var hmdpRedis = redis == null ? null : HmdpRedis.at(redis);
                var scratch = ScratchServer.start(cluster, offset)) {
            var report = new Report(System.out);
            new DumpLoader(scratch).load(dump).forEach(report::note);
            try (var sql = scratch.connect()) {
                var stage = Stage.of(sql, offset, report::note);
                if (hmdpRedis != null) {
                    hmdpRedis.copyTo(sql);
                }
                run(stage, scratch, target, report);
            }
            return ExitCode.OK;
        } catch (SQLException e) {
            throw new ImportException("The import stopped, and may be run again. MySQL said: " + e.getMessage(), e);
        }
    }

    private void run(Stage stage, ScratchServer scratch, Target target, Report report)
            throws SQLException, InterruptedException {
        target.copyAdminPhonesTo(stage);
        stage.check();
        String fingerprint = stage.fingerprint();
        var pending = target.lacking(fingerprint);
        target.refuseCollisions(stage, pending);
        report.rowsOf(stage);
        if (dryRun) {
            report.conclude(
                    pending.isEmpty() ? "Dry run: this has been imported before." : "Dry run: nothing was written.");
            return;
        }
        target.write(stage, scratch, pending, fingerprint);
        target.awaitShown(fingerprint)
                .forEach(part -> report.note(part.service() + " does not show the data yet. It will by itself."));
        report.conclude(pending.isEmpty() ? "This has been imported before: nothing was changed." : "Imported.");
    }

    private Dump dump(Cluster cluster) {
        if (file != null && jdbc == null) {
            return new DumpFile(file);
        }
        if (jdbc != null && file == null) {
            return new LiveDump(cluster.tool("mysqldump"), MySqlUrl.parse(jdbc));
        }
        throw new ParameterException(spec.commandLine(), "Give either --dump or --jdbc.");
    }
}
