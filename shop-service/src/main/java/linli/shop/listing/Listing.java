package linli.shop.listing;

/** The columns of a shop that it can be found by. */
public record Listing(int id, long revision, long typeId, String name, double x, double y, int score, int comments) {}
