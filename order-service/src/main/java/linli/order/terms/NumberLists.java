package linli.order.terms;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The form in which a column holds a list of numbers, such as {@code 1,2,3}. */
public final class NumberLists {
    private NumberLists() {}

    public static String format(List<? extends Number> numbers) {
        return numbers.stream().map(Number::toString).collect(Collectors.joining(","));
    }

    public static <T extends Number> List<T> parse(String text, Function<String, T> number) {
        return Stream.of(text.split(",")).map(number).toList();
    }
}
