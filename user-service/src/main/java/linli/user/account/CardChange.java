package linli.user.account;

import jakarta.validation.constraints.Size;
import java.util.regex.Pattern;
import linli.common.api.InvalidField;
import linli.common.api.PictureAddress;
import org.jspecify.annotations.Nullable;

/** The body of {@code PUT /user/me}. What it leaves out stays as it is. */
record CardChange(
        @Size(max = 32) @Nullable String nickName,
        @Size(max = 255) @Nullable String icon) {

    private static final Pattern READABLE = Pattern.compile("(?=.*[\\p{L}\\p{N}\\p{P}\\p{S}])[^\\p{Cc}\\p{Cs}]+");

    CardChange checked() {
        if (nickName != null && !READABLE.matcher(nickName).matches()) {
            throw new InvalidField("nickName", "应为一行可见的文字", "must be one line of visible text");
        }
        if (icon != null && !icon.isEmpty() && !PictureAddress.isSafe(icon)) {
            throw new InvalidField("icon", "应以 /imgs/ 或 https:// 开头", "must be an address under /imgs/ or https://");
        }
        return new CardChange(nickName == null ? null : nickName.strip(), icon);
    }
}
