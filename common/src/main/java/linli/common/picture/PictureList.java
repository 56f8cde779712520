package linli.common.picture;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.api.InvalidField;
import linli.common.api.PictureAddress;
import org.jspecify.annotations.Nullable;

/** The addresses of the pictures of a post or a voucher, joined by commas. */
public final class PictureList {
    private static final int MOST = 9;
    private static final int LONGEST = 2048;

    private PictureList() {}

    public static String typed(@Nullable String typed) {
        var addresses = Stream.of(Objects.toString(typed, "").split(","))
                .map(String::strip)
                .filter(address -> !address.isEmpty())
                // What an upload returns.
                .map(address -> address.startsWith("/blogs/") ? "/imgs" + address : address)
                .toList();
        if (addresses.size() > MOST) {
            throw new InvalidField("images", "最多 9 张图片", "must be at most 9 pictures");
        }
        if (!addresses.stream().allMatch(PictureAddress::isSafe)) {
            throw new InvalidField(
                    "images",
                    "应为以 /imgs/ 或 https:// 开头的地址，不含空格、引号或 ..",
                    "must be addresses under /imgs/ or https://, without spaces, quotes or ..");
        }
        var joined = String.join(",", addresses);
        if (joined.length() > LONGEST) {
            throw new InvalidField("images", "地址合计最多 2048 个字符", "must be at most 2048 characters in all");
        }
        return joined;
    }

    /** A row may have been loaded by SQL, from a system that took any address. */
    public static String stored(String images) {
        return Stream.of(images.split(","))
                .map(String::strip)
                .filter(PictureAddress::isSafe)
                .collect(Collectors.joining(","));
    }
}
