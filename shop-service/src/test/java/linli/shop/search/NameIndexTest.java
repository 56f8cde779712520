package linli.shop.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import linli.shop.index.IndexedShop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameIndexTest {
    private static final int SHOPS = 20_000;

    @Test
    void aFirstPageIsCheapWhileADeepOneAndAFruitlessSearchCountAllTheirWork() {
        var index = new NameIndex();
        for (int id = 1; id <= SHOPS; id++) {
            index.add(new IndexedShop(id, id, 1, "面面面馆", 0, 0, 0, 0, true));
        }

        assertThat(stepsOf(index, 10, "面馆")).isLessThan(1000);
        assertThat(stepsOf(index, 10_000, "面馆")).isGreaterThan(100_000);
        assertThat(stepsOf(index, 10, "面面面面")).isGreaterThan(10 * SHOPS);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everySearchEqualsAScanOfAllNamesWhileShopsAreRenamed(long seed) {
        var random = new Random(seed);
        var index = new NameIndex();
        var shops = new TreeMap<Integer, IndexedShop>();
        for (int round = 0; round < 1000; round++) {
            var shop = new IndexedShop(random.nextInt(1, 300), round, 1, textOf(8, random), 0, 0, 0, 0, true);
            var before = shops.put(shop.id(), shop);
            if (before != null) {
                index.remove(before);
            }
            index.add(shop);
            var part = textOf(4, random);
            int count = random.nextInt(1, 20);

            assertThat(index.first(
                            count,
                            part,
                            id -> Objects.requireNonNull(shops.get(id)).name(),
                            _ -> {}))
                    .as(part)
                    .isEqualTo(shops.values().stream()
                            .filter(it -> plain(it.name()).contains(plain(part)))
                            .map(it -> (long) it.id())
                            .limit(count)
                            .toList());
        }
    }

    private static String textOf(int longest, Random random) {
        var characters = List.of("面", "馆", "k", "K", "Ｋ", "%", "_", "𠮷");
        return random.ints(random.nextInt(longest) + 1L, 0, characters.size())
                .mapToObj(characters::get)
                .collect(Collectors.joining());
    }

    private static String plain(String text) {
        return text.replaceAll("[kＫ]", "K");
    }

    private static int stepsOf(NameIndex index, int count, String part) {
        var steps = new AtomicInteger();
        index.first(count, part, _ -> "面面面馆", steps::addAndGet);
        return steps.get();
    }
}
