package linli.shop.directory;

import java.text.Normalizer;
import java.util.regex.Pattern;
import linli.common.api.InvalidField;
import org.jspecify.annotations.Nullable;

/** The number on a shop's page. It may be a landline, a mobile or a service number, and keeps the grouping as typed. */
final class ShopPhone {
    private static final int LONGEST = 32;
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern NUMBER = Pattern.compile("\\(?\\+?(?:[ ()-]*+[0-9]){5,20}");

    private ShopPhone() {}

    /** Returns the text to store, or null if it is blank. Anything but a number is refused. */
    static @Nullable String clean(@Nullable String typed) {
        if (typed == null) {
            return null;
        }
        var text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        text = INVISIBLE.matcher(text).replaceAll("");
        text = DASH.matcher(text).replaceAll("-");
        text = SPACES.matcher(text).replaceAll(" ").strip();
        if (text.isEmpty()) {
            return null;
        }
        if (text.length() > LONGEST || !NUMBER.matcher(text).matches()) {
            throw new InvalidField(
                    "phone",
                    "应为一个 5 到 20 位的电话号码，如 0571-88000000",
                    "must be one phone number of 5 to 20 digits, such as 0571-88000000");
        }
        return text;
    }
}
