package linli.feed.follow;

import linli.common.follow.FollowCounts;

/** One user's side of all their follows. */
record Person(long id, int fans, int followees, long countsVersion, long followRevision, boolean pulled) {
    private static final int MOST_FOLLOWEES = 2000;

    /** So no post is pushed to more inboxes than this. It is never undone, so nothing flaps around it. */
    private static final int PULLED_FROM = 1000;

    boolean mayFollowMore() {
        return followees < MOST_FOLLOWEES;
    }

    Person plusFollowees(int step) {
        return new Person(id, fans, followees + step, countsVersion + 1, followRevision + 1, pulled);
    }

    Person plusFans(int step) {
        return new Person(
                id, fans + step, followees, countsVersion + 1, followRevision, pulled || fans + step >= PULLED_FROM);
    }

    FollowCounts counts() {
        return new FollowCounts(id, fans, followees, countsVersion);
    }

    long[] columns() {
        return new long[] {id, fans, followees, countsVersion, followRevision, pulled ? 1 : 0};
    }
}
