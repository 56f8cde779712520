package linli.feed.blog;

import linli.common.api.Page;

/** One page of one list of posts. {@code id} is the author's or the shop's. */
record Listing(Kind kind, long id, Page page) {

    enum Kind {
        HOT,
        SHOP,
        AUTHOR_OLDEST_FIRST,
        AUTHOR_NEWEST_FIRST
    }
}
