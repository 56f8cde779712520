package linli.cli.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One RabbitMQ node, with an Erlang cookie and a port mapper (epmd) of its own. */
record RabbitMq(Home home, Tools tools, Ports cluster) implements Node {
    @Override
    public String name() {
        return "rabbitmq";
    }

    /** The port of epmd is not among them, because epmd outlives a killed broker and then serves the next. */
    @Override
    public List<Integer> ports() {
        return List.of(cluster.amqp(), cluster.erlangDistribution());
    }

    Endpoint endpoint() {
        return new Endpoint(Ports.HOST, cluster.amqp(), "linli", home.secret("rabbitmq"));
    }

    @Override
    public ProcessBuilder prepare() throws IOException {
        Endpoint endpoint = endpoint();
        Path run = home.run(id());
        Path data = Home.createFolder(home.data(name()));
        Path configuration = Home.write(run.resolve("rabbitmq.conf"), """
                listeners.tcp.default = %s
                distribution.listener.interface = %s
                default_user = %s
                default_pass = %s
                log.file = false
                log.console = true
                log.console.use_colors = off
                """.formatted(
                        endpoint.address(), endpoint.host(), endpoint.user(), endpoint.password()));
        Path plugins = Home.write(run.resolve("enabled_plugins"), "[].\n");

        Home.createFolder(erlangHome());
        ProcessBuilder server = script("rabbitmq-server", List.of("-noinput"));
        Map<String, String> environment = server.environment();
        environment.put("RABBITMQ_CONFIG_FILE", configuration.toString());
        environment.put("RABBITMQ_ENABLED_PLUGINS_FILE", plugins.toString());
        environment.put("RABBITMQ_MNESIA_BASE", data.toString());
        environment.put("RABBITMQ_LOG_BASE", run.toString());
        environment.put("RABBITMQ_DIST_PORT", "" + cluster.erlangDistribution());
        // Makes the script become the broker instead of forking it, so that the pid is the broker's own.
        environment.put("RABBITMQ_ALLOW_INPUT", "true");
        // The cores are shared with the services, so schedulers are not pinned to them.
        environment.put("RABBITMQ_SCHEDULER_BIND_TYPE", "u");
        return server.directory(data.toFile());
    }

    /** The broker opens its listener as the last step of booting. */
    @Override
    public boolean probe() throws IOException {
        try (var _ = Ports.connect(cluster.amqp())) {
            return true;
        }
    }

    @Override
    public void cleanUp() {
        if (Ports.isFree(cluster.epmd())) {
            return;
        }
        try {
            Tools.output(
                    "Stopping epmd", new ProcessBuilder(tools.program("epmd"), "-port", "" + cluster.epmd(), "-kill"));
        } catch (ClusterException e) {
            System.err.println(e.getMessage());
        }
    }

    ProcessBuilder script(String name, List<String> arguments) {
        var command = new ArrayList<String>();
        command.add(tools.prefix().resolve("lib/rabbitmq/sbin", name).toString());
        command.addAll(arguments);
        var script = new ProcessBuilder(command);
        Map<String, String> environment = script.environment();
        environment.keySet().removeIf(variable -> variable.startsWith("RABBITMQ_") || variable.startsWith("ERL_"));
        environment.merge(
                "PATH", tools.prefix().resolve("bin").toString(), (path, bin) -> bin + File.pathSeparator + path);
        environment.put("HOME", erlangHome().toString());
        environment.put("RABBITMQ_NODENAME", "linli@localhost");
        environment.put("ERL_EPMD_ADDRESS", Ports.HOST);
        environment.put("ERL_EPMD_PORT", "" + cluster.epmd());
        // Also reaches the short-lived nodes that the broker and rabbitmqctl start.
        environment.put("ERL_AFLAGS", "-kernel inet_dist_use_interface {127,0,0,1}");
        return script;
    }

    /** Holds the cookie. Erlang repeats it on the broker's command line, where {@link Daemon} finds it. */
    private Path erlangHome() {
        return home.run(id()).resolve("erlang");
    }
}
