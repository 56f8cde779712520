package linli.shop.nearby;

import java.util.Comparator;

/** A shop's place in a list. {@code distance} is in metres. */
record Hit(int rank, double distance, long id) implements Comparable<Hit> {
    private static final Comparator<Hit> ORDER = Comparator.comparingInt(Hit::rank)
            .reversed()
            .thenComparingDouble(Hit::distance)
            .thenComparingLong(Hit::id);

    @Override
    public int compareTo(Hit other) {
        return ORDER.compare(this, other);
    }
}
