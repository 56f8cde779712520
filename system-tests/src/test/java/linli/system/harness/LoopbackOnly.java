package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs a test method in another JVM, in a network namespace that has only loopback, as {@link Nacos} requires. It needs
 * Linux, {@code unshare} and {@code ip}. Nothing can be downloaded in there, so the test's constructor, which runs
 * outside too, installs what it needs.
 */
public final class LoopbackOnly implements InvocationInterceptor {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin/java").toString();

    @Override
    public void interceptTestMethod(
            Invocation<Void> here, ReflectiveInvocationContext<Method> test, ExtensionContext context)
            throws IOException, InterruptedException {
        here.skip();
        Servers.output("sh", "../deploy/conda/install", "servers");
        Nacos.download();
        String method = test.getExecutable().getName();
        Path log = Path.of("target", method + ".log");
        var unshare = new ProcessBuilder(
                        "unshare",
                        "--map-current-user",
                        "--keep-caps",
                        "--net",
                        "sh",
                        "-c",
                        "PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec \"$@\"",
                        "sh",
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LoopbackOnly.class.getName(),
                        test.getTargetClass().getName(),
                        method)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        unshare.environment().put("LINLI_NACOS", Nacos.ADDRESS);
        Process isolated = unshare.start();
        try {
            assertThat(isolated.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            isolated.destroy();
        }
    }

    /** The arguments are the test's class and method. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        var constructor = Class.forName(arguments[0]).getDeclaredConstructor();
        var method = constructor.getDeclaringClass().getDeclaredMethod(arguments[1]);
        constructor.setAccessible(true);
        method.setAccessible(true);
        method.invoke(constructor.newInstance());
    }

    static void require() throws SocketException {
        for (var device : NetworkInterface.networkInterfaces().toList()) {
            assertThat(device.isLoopback() || !device.isUp())
                    .as("This runs only where there is nothing but loopback, and here is " + device)
                    .isTrue();
        }
    }
}
