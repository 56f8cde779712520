package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** One snapshot of a live database, by mysqldump. It locks nothing, and its account needs only SELECT. */
record LiveDump(Path mysqldump, MySqlUrl url) implements Dump {
    LiveDump {
        if (url.host().getDatabase().isEmpty()) {
            throw new ImportException("--jdbc names no database. End it with one, as in " + url + "/hmdp.");
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        Progress.say("Reading " + url + "/" + url.host().getDatabase());
        Process process = command().start();
        try {
            process.getInputStream().transferTo(out);
            String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new ImportException("The database at " + url + " cannot be read. " + errors.strip());
            }
        } finally {
            process.destroy();
        }
    }

    private ProcessBuilder command() {
        var host = url.host();
        var command = new ProcessBuilder(
                        mysqldump.toString(),
                        "--no-defaults",
                        "--no-login-paths",
                        "--protocol=TCP",
                        "--host=" + host.getHost(),
                        "--port=" + host.getPort(),
                        "--user=" + url.user(),
                        "--ssl-mode=" + host.getHostProperties().getOrDefault("sslMode", "PREFERRED"),
                        "--get-server-public-key",
                        "--default-character-set=utf8mb4",
                        "--single-transaction",
                        // Times as hmdp's own connections see them, whatever the zone of its server.
                        "--skip-tz-utc",
                        // These would need privileges, or a server as new as the client.
                        "--no-tablespaces",
                        "--skip-triggers",
                        "--set-gtid-purged=OFF",
                        "--skip-column-statistics",
                        "--",
                        host.getDatabase())
                .redirectInput(Redirect.INHERIT);
        command.environment().put("MYSQL_PWD", url.password());
        return command;
    }
}
