package linli.shop.nearby;

/** What comes first. Among equals the nearer shop does, and then the lower id, so that pages never overlap. */
enum SortBy {
    DISTANCE,
    SCORE,
    COMMENTS;

    /** Higher is better. */
    int rank(int score, int comments) {
        return switch (this) {
            case DISTANCE -> 0;
            case SCORE -> score;
            case COMMENTS -> comments;
        };
    }
}
