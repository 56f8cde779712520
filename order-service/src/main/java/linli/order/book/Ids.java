package linli.order.book;

import java.util.Collection;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** A list for an SQL {@code IN}. It holds only numbers, so it is safe in a statement's text. */
public record Ids(List<Long> values) {

    public static <T> Ids of(Collection<T> items, ToLongFunction<T> id) {
        return new Ids(items.stream().mapToLong(id).boxed().toList());
    }

    @Override
    public String toString() {
        return values.isEmpty() ? "NULL" : values.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
