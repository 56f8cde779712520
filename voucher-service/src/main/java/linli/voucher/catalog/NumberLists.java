package linli.voucher.catalog;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists of numbers as a voucher's row holds them: in ascending order, and joined by commas. */
final class NumberLists {
    private NumberLists() {}

    static <T extends Number & Comparable<T>> String join(Collection<T> numbers) {
        return numbers.stream().distinct().sorted().map(String::valueOf).collect(Collectors.joining(","));
    }

    static <T> List<T> split(String joined, Function<String, T> parse) {
        return Stream.of(joined.split(",")).map(parse).toList();
    }
}
