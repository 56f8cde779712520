package linli.feed.inbox;

import java.util.List;
import linli.common.api.Call;
import linli.common.api.InvalidField;
import linli.feed.post.Entry;

/** A request for a page: the {@code size} posts from the millisecond {@code lastId} back, less {@code offset} of that one. */
record Scroll(long reader, long lastId, int offset, int size) {
    /** The year 3000. MySQL converts little beyond it. */
    static final long END_OF_TIME = 32_503_680_000_000L;

    private static final int POSTS_A_PAGE = 2;
    private static final int LARGEST_OFFSET = 10_000;

    static Scroll of(Call call) {
        long lastId = call.id("lastId");
        if (lastId < 0) {
            throw new InvalidField("lastId", "应为毫秒时间戳", "must be a time in epoch milliseconds");
        }
        int offset = call.count("offset", 0, 0, LARGEST_OFFSET);
        return new Scroll(
                call.loggedIn().id(),
                Math.min(lastId, END_OF_TIME),
                offset,
                call.page(POSTS_A_PAGE).limit());
    }

    /** How many entries from {@code lastId} back are enough for the page. */
    int depth() {
        return offset + size;
    }

    /** The offset skips only posts of its own millisecond, so deleting the last one shown hides no older one. */
    List<Entry> pageOf(List<Entry> entries) {
        return entries.stream()
                .skip(Math.min(offset, countAt(lastId, entries)))
                .limit(size)
                .toList();
    }

    /** The offset for the page after the one that ends with {@code last}. */
    static int offsetAfter(Entry last, List<Entry> entries) {
        return countAt(last.millis(), entries.subList(0, entries.indexOf(last) + 1));
    }

    private static int countAt(long millis, List<Entry> entries) {
        return (int) entries.stream().filter(entry -> entry.millis() == millis).count();
    }
}
