package linli.shop.listing;

/** A way to find listings. A bean of this type is fed by {@link Listings}, and read only within {@link Listings#read}. */
public interface Index {
    void add(Listing listing);

    /** Given the very listing that was added. */
    void remove(Listing listing);
}
