package linli.cli.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Redis that syncs every write to disk before it replies, and never evicts. */
record Redis(Home home, Tools tools, int port) implements Node {
    @Override
    public String name() {
        return "redis";
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    Endpoint endpoint() {
        return new Endpoint(Ports.HOST, port, "default", home.secret("redis"));
    }

    @Override
    public ProcessBuilder prepare() throws IOException {
        Path configuration = Home.write(home.run(id()).resolve("redis.conf"), """
                bind %s
                port %d
                requirepass %s
                appendonly yes
                appendfsync always
                save ""
                maxmemory-policy noeviction
                # The process is recognised by its command line.
                set-proc-title no
                """.formatted(
                        Ports.HOST, port, endpoint().password()));
        return new ProcessBuilder(tools.program("redis-server"), configuration.toString())
                .directory(Home.createFolder(home.data(name())).toFile());
    }

    /** Redis accepts connections while it is still loading its data, but refuses PING until it has. */
    @Override
    public boolean probe() throws IOException {
        try (var socket = Ports.connect(port);
                var replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII))) {
            String commands = "AUTH " + endpoint().password() + "\r\nPING\r\n";
            socket.getOutputStream().write(commands.getBytes(US_ASCII));
            return "+OK".equals(replies.readLine()) && "+PONG".equals(replies.readLine());
        }
    }

    ProcessBuilder client(List<String> arguments) {
        var command = new ArrayList<>(List.of(tools.program("redis-cli"), "-h", Ports.HOST, "-p", "" + port, "-e"));
        command.addAll(arguments);
        var client = new ProcessBuilder(command);
        client.environment().put("REDISCLI_AUTH", endpoint().password());
        return client;
    }
}
