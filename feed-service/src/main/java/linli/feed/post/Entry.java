package linli.feed.post;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A post's place in a timeline or a feed. */
public record Entry(long id, long millis) {
    public static final Comparator<Entry> NEWEST_FIRST =
            Comparator.comparingLong(Entry::millis).thenComparingLong(Entry::id).reversed();

    /** An entry as a query for many lists returns it. */
    public record Listed(long list, long id, long millis) {}

    /** Sorts such rows into their lists, each newest first. */
    public static Map<Long, List<Entry>> byList(List<Listed> rows) {
        var lists = new HashMap<Long, List<Entry>>();
        rows.forEach(row ->
                lists.computeIfAbsent(row.list(), _ -> new ArrayList<>()).add(new Entry(row.id(), row.millis())));
        lists.values().forEach(entries -> entries.sort(NEWEST_FIRST));
        return lists;
    }
}
