package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import linli.cli.cluster.Cluster;

/** A MySQL that is deleted after one import. Its only account can work on tables, and can reach no file and no setting. */
final class ScratchServer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String USER = "loader";
    private static final String PRIVILEGES = """
            SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, INDEX, REFERENCES, LOCK TABLES, CREATE TEMPORARY TABLES,
            CREATE VIEW, CREATE ROUTINE, ALTER ROUTINE, EXECUTE, TRIGGER, EVENT""";

    /**
     * The server runs until this script's input ends, and then its folder goes. So neither outlives the import, even if
     * that is killed outright.
     */
    private static final String KEEPER = """
            trap '' HUP INT PIPE TERM
            folder=$1; shift
            exec 3<&0
            if "$@" --initialize-insecure; then
              "$@" --init-file="$folder/accounts.sql" & server=$!
              (read -r _ <&3; kill -KILL $server) >/dev/null 2>&1 & watcher=$!
              wait $server
              kill -KILL $watcher 2>/dev/null
            fi
            rm -rf "$folder"
            """;

    private final String password = UUID.randomUUID().toString();
    private final Path client;
    private final Path folder;
    private final int port;
    private final Process keeper;

    private ScratchServer(Cluster cluster, ZoneOffset zone) throws IOException {
        client = cluster.tool("mysql");
        // Not among the system's temporary files, which may be kept in memory.
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
        folder = Files.createTempDirectory(Files.createDirectories(cluster.home(), ownerOnly), "import-");
        try (var free = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("accounts.sql"), accounts());
        var command = new ArrayList<>(List.of(
                "sh",
                "-c",
                KEEPER,
                "sh",
                folder.toString(),
                cluster.tool("mysqld").toString(),
                "--defaults-file=" + Files.writeString(folder.resolve("my.cnf"), configuration(zone)),
                "--datadir=" + folder.resolve("data"),
                "--tmpdir=" + folder));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--user=root");
        }
        keeper = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
    }

    /** Times without a zone are read at that offset. */
    static ScratchServer start(Cluster cluster, ZoneOffset zone) throws IOException, InterruptedException {
        Progress.say("Starting a scratch MySQL");
        var server = new ScratchServer(cluster, zone);
        server.awaitReady();
        return server;
    }

    /** As MySQL writes an offset. */
    static String spell(ZoneOffset zone) {
        return DateTimeFormatter.ofPattern("xxx").format(zone);
    }

    Sql connect() throws SQLException {
        return Sql.connect(
                "jdbc:mysql://127.0.0.1:" + port + "/?sslMode=DISABLED&allowPublicKeyRetrieval=true"
                        + "&allowMultiQueries=true&jdbcCompliantTruncation=false",
                USER,
                password);
    }

    /** MySQL's own client, logged in and ready to start. */
    ProcessBuilder client(List<String> arguments) {
        var command = new ArrayList<>(List.of(
                client.toString(),
                "--no-defaults",
                "--no-login-paths",
                "--protocol=SOCKET",
                "--socket=mysql.sock",
                "--ssl-mode=DISABLED",
                "--user=" + USER));
        command.addAll(arguments);
        // The socket's full path may be too long to use.
        var process =
                new ProcessBuilder(command).directory(folder.resolve("data").toFile());
        process.environment().put("MYSQL_PWD", password);
        return process;
    }

    @Override
    public void close() throws IOException {
        keeper.getOutputStream().close();
        keeper.onExit().join();
    }

    private void awaitReady() throws IOException, InterruptedException {
        var deadline = Instant.now().plus(PATIENCE);
        while (keeper.isAlive() && Instant.now().isBefore(deadline)) {
            try (var _ = connect()) {
                return;
            } catch (SQLException notYet) {
                Thread.sleep(200);
            }
        }
        close();
        throw new ImportException("The scratch MySQL did not start. "
                + new String(keeper.getErrorStream().readAllBytes(), UTF_8).strip());
    }

    private String configuration(ZoneOffset zone) {
        return """
                [mysqld]
                bind-address = 127.0.0.1
                port = %s
                socket = mysql.sock
                pid-file = mysqld.pid
                mysqlx = OFF
                log-error-verbosity = 1
                # What a dump must not reach.
                secure-file-priv = NULL
                local-infile = OFF
                event-scheduler = OFF
                partial-revokes = ON
                # What dumps of MySQL 5 and of Windows assume. Zero dates are allowed, and a value that does not fit is not.
                sql-mode = STRICT_ALL_TABLES
                character-set-server = utf8mb4
                innodb-strict-mode = OFF
                lower-case-table-names = 1
                default-time-zone = "%s"
                max-allowed-packet = 1G
                # Nothing here has to survive a crash, or is sent anywhere.
                skip-log-bin
                innodb-flush-method = nosync
                innodb-flush-log-at-trx-commit = 0
                innodb-doublewrite = OFF
                auto-generate-certs = OFF
                tls-version = ""
                performance-schema = OFF
                # Whatever is larger goes to disk.
                innodb-buffer-pool-size = 128M
                key-buffer-size = 64M
                sort-buffer-size = 16M
                temptable-max-ram = 64M
                tmp-table-size = 64M
                """.formatted(port, spell(zone));
    }

    private String accounts() {
        return """
                ALTER INSTANCE DISABLE INNODB REDO_LOG;
                ALTER USER root@localhost ACCOUNT LOCK;
                CREATE USER %1$s@localhost IDENTIFIED BY '%2$s';
                GRANT %3$s ON *.* TO %1$s@localhost;
                REVOKE %3$s ON mysql.* FROM %1$s@localhost;
                REVOKE %3$s ON sys.* FROM %1$s@localhost;
                """.formatted(USER, password, PRIVILEGES);
    }
}
