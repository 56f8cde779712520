package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waits for a condition. The limit is no speed target: it only ends a test that would never pass. */
public final class Eventually {
    private Eventually() {}

    public static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .atMost(Duration.ofSeconds(45));
    }

    /** Only a look that began too late for the old state can fail, so a slow machine does not. */
    public static void withinTwoSeconds(String what, BooleanSupplier holds) {
        Instant limit = Instant.now().plusSeconds(2);
        await(what).until(() -> {
            boolean mayBeOld = Instant.now().isBefore(limit);
            boolean held = holds.getAsBoolean();
            assertThat(held || mayBeOld).as("%s within 2 s", what).isTrue();
            return held;
        });
    }
}
