package linli.voucher.stock;

import java.util.List;

/** The keys of one sale. They share a hash tag, so that a script may touch them all in a Redis Cluster. */
public record SaleKeys(long voucherId) {

    /** A hash of the sale's terms. Its field {@code loaded} says that the holders are complete. */
    String sale() {
        return key("terms");
    }

    /** A hash from buyer to order id. */
    public String holders() {
        return key("holders");
    }

    /** A hash from order id to {@code buyer:version}. */
    String journal() {
        return key("journal");
    }

    String lock() {
        return key("lock");
    }

    /** The KEYS of every script. */
    List<String> all() {
        return List.of(sale(), holders(), journal());
    }

    private String key(String name) {
        return "sale:{" + voucherId + "}:" + name;
    }
}
