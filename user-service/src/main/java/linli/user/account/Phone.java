package linli.user.account;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import linli.common.api.InvalidField;

/** A mainland mobile number, as its eleven digits. */
public record Phone(String digits) {
    /** Spaces, dashes and brackets, and the invisible marks that come along from a phone's contact list. */
    private static final Pattern DECORATION = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Cf}()−]");

    /** The plus is optional, since an unescaped one in a query string arrives as a space. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?:\\+|00)?86)?(1[3-9][0-9]{9})");

    /** Reads any spelling of a number, and refuses all else as an {@link InvalidField}. */
    public static Phone parse(String typed) {
        return tryParse(typed)
                .orElseThrow(() -> new InvalidField("phone", "手机号格式错误！", "is not a mainland mobile number"));
    }

    public static Optional<Phone> tryParse(String typed) {
        var number = NUMBER.matcher(undecorated(typed));
        return number.matches() ? Optional.of(new Phone(number.group(1))) : Optional.empty();
    }

    /** Any kind of number, less what people put between its digits. */
    public static String undecorated(String typed) {
        return DECORATION
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
    }

    public String masked() {
        return digits.substring(0, 3) + "****" + digits.substring(7);
    }

    /** Masked, so that it may be logged. */
    @Override
    public String toString() {
        return masked();
    }
}
