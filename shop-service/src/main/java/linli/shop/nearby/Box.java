package linli.shop.nearby;

import java.util.List;

/** A range of longitudes and latitudes. */
record Box(double west, double east, double south, double north) {
    static final Box WORLD = new Box(-180, 180, -90, 90);

    /** The place in {@link #quarters()} of the one that holds the point. */
    int quarterOf(double x, double y) {
        return (x < middleX() ? 0 : 1) + (y < middleY() ? 0 : 2);
    }

    List<Box> quarters() {
        return List.of(
                new Box(west, middleX(), south, middleY()),
                new Box(middleX(), east, south, middleY()),
                new Box(west, middleX(), middleY(), north),
                new Box(middleX(), east, middleY(), north));
    }

    private double middleX() {
        return (west + east) / 2;
    }

    private double middleY() {
        return (south + north) / 2;
    }
}
