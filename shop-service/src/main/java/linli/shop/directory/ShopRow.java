package linli.shop.directory;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import linli.common.shop.ShopStatus;
import org.jspecify.annotations.Nullable;

/** A row. In an edit, the columns that stay as they are remain null. */
class ShopRow {
    @Nullable
    Long id;

    @Nullable
    Long revision;

    @Nullable
    Long ownerId;

    @Nullable
    String name;

    @Nullable
    Long typeId;

    @Nullable
    String images;

    @Nullable
    String area;

    @Nullable
    String address;

    @Nullable
    Double x;

    @Nullable
    Double y;

    @Nullable
    Integer avgPrice;

    @Nullable
    Integer sold;

    @Nullable
    Integer comments;

    @Nullable
    Integer score;

    @Nullable
    String openHours;

    @Nullable
    String phone;

    @Nullable
    ShopStatus status;

    @Nullable
    Instant createTime;

    @Nullable
    Instant updateTime;

    boolean clearsArea;
    boolean clearsAvgPrice;
    boolean clearsOpenHours;
    boolean clearsPhone;

    /** Of a new shop. An admin may own any number. */
    boolean ownerIsAdmin;

    /** Only for a row that was read whole. */
    OwnedShop read() {
        return new OwnedShop(
                requireNonNull(ownerId),
                new Shop(
                        requireNonNull(id),
                        requireNonNull(name),
                        requireNonNull(typeId),
                        requireNonNull(images),
                        area,
                        requireNonNull(address),
                        requireNonNull(x),
                        requireNonNull(y),
                        avgPrice,
                        requireNonNull(sold),
                        requireNonNull(comments),
                        requireNonNull(score),
                        openHours,
                        phone,
                        requireNonNull(status),
                        requireNonNull(createTime),
                        requireNonNull(updateTime)));
    }
}
