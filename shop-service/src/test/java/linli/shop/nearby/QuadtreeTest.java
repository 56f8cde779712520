package linli.shop.nearby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import linli.shop.index.IndexedShop;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuadtreeTest {

    /** The towns lie in China, across the date line, at the meeting point of the four quarters, and near the pole. */
    @ParameterizedTest
    @CsvSource({"1, 120.15, 30.33", "2, 179.99, -16.8", "3, 0, 0", "4, 10, 84.5"})
    void everySearchEqualsASortOfAllShopsWhileShopsComeAndGo(long seed, double x, double y) {
        var random = new Random(seed);
        var tree = new Quadtree();
        var shops = new ArrayList<IndexedShop>();
        int id = 0;
        for (int round = 0; round < 60; round++) {
            for (int i = 0; i < 25; i++) {
                shops.add(shopNear(++id, x, y, random));
                tree.add(shops.getLast());
            }
            for (int i = 0; i < 8; i++) {
                tree.remove(shops.remove(random.nextInt(shops.size())));
            }
            var centre = shopNear(0, x, y, random);
            var circle = round % 5 == 0 ? null : new Circle(centre.x(), centre.y(), random.nextDouble(100, 8000));
            int count = random.nextInt(1, 80);

            for (var sortBy : SortBy.values()) {
                assertThat(tree.first(count, circle, sortBy, _ -> {})).isEqualTo(sorted(shops, count, circle, sortBy));
            }
        }
    }

    @Test
    void shopsOnOneSpotComeInOrderOfId() {
        var tree = new Quadtree();
        for (int id = 200; id >= 1; id--) {
            tree.add(new IndexedShop(id, id, 1, "", 120, 30, 0, 0, true));
        }

        assertThat(tree.first(3, new Circle(120, 30, 10), SortBy.DISTANCE, _ -> {}))
                .map(Hit::id)
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void aFirstPageLooksAtFewOfTheShopsInRange() {
        var random = new Random(5);
        var tree = new Quadtree();
        for (int id = 1; id <= 50_000; id++) {
            tree.add(shopNear(id, 120, 30, random));
        }

        for (var sortBy : SortBy.values()) {
            var steps = new AtomicInteger();
            assertThat(tree.first(5, new Circle(120, 30, 50_000), sortBy, steps::addAndGet))
                    .hasSize(5);
            // Looking at every shop would take 500,000 steps.
            assertThat(steps).as(sortBy.name()).hasValueLessThan(25_000);
        }
    }

    private static IndexedShop shopNear(int id, double x, double y, Random random) {
        double spread = random.nextBoolean() ? 0.002 : 0.04;
        double longitude = Math.IEEEremainder(random.nextGaussian(x, spread), 360);
        return new IndexedShop(
                id,
                id,
                1,
                "",
                longitude,
                random.nextGaussian(y, spread),
                random.nextInt(45, 51),
                random.nextInt(40),
                true);
    }

    private static List<Hit> sorted(List<IndexedShop> shops, int count, @Nullable Circle circle, SortBy sortBy) {
        return shops.stream()
                .map(shop -> new Hit(
                        sortBy.rank(shop.score(), shop.comments()),
                        circle == null ? 0 : circle.distanceTo(shop),
                        shop.id()))
                .filter(hit -> circle == null || hit.distance() <= circle.radius())
                .sorted()
                .limit(count)
                .toList();
    }
}
