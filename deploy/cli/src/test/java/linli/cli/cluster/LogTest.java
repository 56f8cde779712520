package linli.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    private static final String EARLIER_RUN = "Caused by: an old failure\n";

    @TempDir
    Path folder;

    @Test
    void springBootsOwnDiagnosisComesFirst() throws IOException {
        assertThat(causeIn("""
                Caused by: java.net.BindException

                Description:

                Port 8081 was already in use.
                """)).isEqualTo("Port 8081 was already in use.");
    }

    @Test
    void aStackTraceIsReducedToItsRootCause() throws IOException {
        assertThat(causeIn("""
                Caused by: BeanCreationException
                    at Factory.create
                Caused by: SQLException: Access denied
                    ... 20 more
                """)).isEqualTo("Caused by: SQLException: Access denied");
    }

    @Test
    void aServersFirstErrorIsTheCauseOfItsLaterOnes() throws IOException {
        assertThat(causeIn("[ERROR] Disk is full\n[ERROR] Aborting\nShutdown complete\n"))
                .isEqualTo("[ERROR] Disk is full");
    }

    @Test
    void anEarlierRunIsNeverBlamed() throws IOException {
        assertThat(causeIn("")).isEqualTo("it printed nothing");
    }

    private String causeIn(String output) throws IOException {
        return new Log(Files.writeString(folder.resolve("log"), EARLIER_RUN + output))
                .causeOfFailure(EARLIER_RUN.length());
    }
}
