package linli.shop.nearby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import linli.shop.index.IndexedShop;
import org.junit.jupiter.api.Test;

class CircleTest {

    /** The example of GEOSEARCH in Redis's manual, which gives Catania 56.4413 km and Palermo 190.4424 km. */
    @Test
    void distancesAreThoseOfRedis() {
        var circle = new Circle(15, 37, 200_000);

        assertThat(circle.distanceTo(shopAt(15.087269, 37.502669))).isCloseTo(56_441.3, within(0.05));
        assertThat(circle.distanceTo(shopAt(13.361389, 38.115556))).isCloseTo(190_442.4, within(0.05));
    }

    @Test
    void theShorterWayMayCrossTheDateLine() {
        assertThat(new Circle(179.999, 0, 1000).distanceTo(shopAt(-179.999, 0))).isCloseTo(222.5, within(1.0));
    }

    @Test
    void noShopIsNearerThanAnyBoxAroundIt() {
        var random = new Random(20270108);
        for (int i = 0; i < 2000; i++) {
            var circle = new Circle(random.nextDouble(-180, 180), random.nextDouble(-84, 84), 5000);
            double spread = Math.pow(10, -random.nextInt(7));
            var shop = shopAt(
                    Math.IEEEremainder(circle.x() + random.nextDouble(-spread, spread), 360),
                    circle.y() + random.nextDouble(-spread, spread));
            var box = BoundingBox.WORLD;
            for (int depth = 0; depth < 26; depth++) {
                box = box.quarters().get(box.quarterOf(shop.x(), shop.y()));
                assertThat(circle.leastDistanceTo(box)).isLessThanOrEqualTo(circle.distanceTo(shop));
            }
            assertThat(circle.leastDistanceTo(box)).isCloseTo(circle.distanceTo(shop), within(2.0));
        }
    }

    private static IndexedShop shopAt(double x, double y) {
        return new IndexedShop(1, 1, 1, "", x, y, 0, 0, true);
    }
}
