package linli.shop.index;

/** The columns of a shop that it can be found by. The indexes hold only those that are open. */
public record IndexedShop(
        int id, long revision, long typeId, String name, double x, double y, int score, int comments, boolean open) {

    /** Whether no index could tell the two apart. */
    boolean isFoundAs(IndexedShop other) {
        return equals(new IndexedShop(
                other.id,
                revision,
                other.typeId,
                other.name,
                other.x,
                other.y,
                other.score,
                other.comments,
                other.open));
    }
}
