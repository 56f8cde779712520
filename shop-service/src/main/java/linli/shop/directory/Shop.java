package linli.shop.directory;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What clients see. {@code x} is the longitude, {@code avgPrice} is in yuan, and {@code score} is stars times ten. */
public record Shop(
        long id,
        String name,
        long typeId,
        String images,
        @Nullable String area,
        String address,
        double x,
        double y,
        @Nullable Integer avgPrice,
        int sold,
        int comments,
        int score,
        @Nullable String openHours,
        Instant createTime,
        Instant updateTime) {}
