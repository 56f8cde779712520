package linli.voucher.orderid;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class IdSequenceTest {
    private static final long NOW = Instant.parse("2027-01-31T02:00:00Z").getEpochSecond();

    /** The clock moves by some seconds either way, Redis offers some block, and then so many ids are taken. */
    record Step(int seconds, long block, int ids) {}

    @Property(seed = "1", tries = 200)
    void idsOnlyRiseWhateverTheClockAndTheBlocksDo(
            @ForAll("histories") List<Step> history, @ForAll @LongRange(min = 1, max = 5000) long lease) {
        long[] ids = issue(lease, history);

        assertThat(ids[0]).isPositive();
        assertThat(IntStream.range(1, ids.length)
                        .filter(i -> ids[i] <= ids[i - 1])
                        .findFirst())
                .isEmpty();
    }

    @Property(seed = "1", tries = 100)
    void twoProcessesThatAreGivenTheSameBlocksShareNoId(
            @ForAll("histories") List<Step> history, @ForAll @LongRange(min = 1, max = 1023) long startsApart) {
        long[] both = LongStream.concat(
                        LongStream.of(issue(7, history)), LongStream.of(issue(7 + startsApart, history)))
                .toArray();

        assertThat(LongStream.of(both).distinct().count()).isEqualTo(both.length);
    }

    @Test
    void twoProcessesWithOnePrefixShareNoIdWhileTheirBlocksDiffer() {
        var counter = new AtomicLong();
        var one = new IdSequence(1, _ -> counter.getAndAdd(IdSequence.BLOCK));
        var other = new IdSequence(1025, _ -> counter.getAndAdd(IdSequence.BLOCK));

        var ids = LongStream.range(0, 5000).flatMap(_ -> LongStream.of(one.next(NOW), other.next(NOW)));

        assertThat(ids.distinct().count()).isEqualTo(10_000);
        assertThat(counter).as("five blocks each").hasValue(10L * IdSequence.BLOCK);
    }

    @Test
    void aLaterSecondGivesAHigherIdInAnyProcess() {
        long earlier = new IdSequence(1023, _ -> 4_000_000).next(NOW);

        assertThat(new IdSequence(0, _ -> 0).next(NOW + 1)).isGreaterThan(earlier);
    }

    @Provide
    Arbitrary<List<Step>> histories() {
        var blocks = Arbitraries.of(0L, 1L, 1024L, 5000L, (1L << 22) - 10, (1L << 22) + 10);
        return Combinators.combine(
                        Arbitraries.integers().between(-3, 3),
                        blocks,
                        Arbitraries.integers().between(1, 2100))
                .as(Step::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    private static long[] issue(long lease, List<Step> history) {
        var offered = new AtomicLong();
        var sequence = new IdSequence(lease, _ -> offered.get());
        var ids = LongStream.builder();
        long second = NOW;
        for (Step step : history) {
            second += step.seconds();
            offered.set(step.block());
            for (int i = 0; i < step.ids(); i++) {
                ids.add(sequence.next(second));
            }
        }
        return ids.build().toArray();
    }
}
