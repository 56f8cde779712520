package linli.shop.listing;

/** The columns of a shop that it can be found by. */
public record Listing(int id, long revision, long typeId, String name, double x, double y, int score, int comments) {

    /** Whether no index could tell the two apart. */
    boolean isFoundAs(Listing other) {
        return equals(new Listing(
                other.id, revision, other.typeId, other.name, other.x, other.y, other.score, other.comments));
    }
}
