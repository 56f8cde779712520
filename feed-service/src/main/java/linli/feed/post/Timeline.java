package linli.feed.post;

import java.util.List;

/** An author's latest posts, newest first. */
public record Timeline(List<Entry> entries) {
    static final int LONGEST = 100;

    /** Whether these are surely all the author's posts. */
    public boolean whole() {
        return entries.size() < LONGEST;
    }
}
