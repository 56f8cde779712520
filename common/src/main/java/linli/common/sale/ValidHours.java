package linli.common.sale;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The hours of a day in which a voucher can be redeemed, in minutes since midnight. The start is included and the end is
 * not. An end before the start lies in the next day.
 */
public record ValidHours(int start, int end) {
    private static final int MIDNIGHT = 24 * 60;
    static final ValidHours ALL_DAY = new ValidHours(0, MIDNIGHT);

    private static final String TIME = "\\s*(\\d{1,2})\\s*:\\s*([0-5]\\d)\\s*";
    private static final Pattern RANGE = Pattern.compile(TIME + "(?:[\\p{Pd}−~]{1,2}|至|到|(?i:to))" + TIME);

    /** Reads hours as people type them, such as {@code 9:00 ~ 14:00}. Empty if the text is no such range. */
    public static Optional<ValidHours> parse(String text) {
        var range = RANGE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (!range.matches()) {
            return Optional.empty();
        }
        int start = minutes(range.group(1), range.group(2));
        int end = minutes(range.group(3), range.group(4));
        return start < MIDNIGHT && end <= MIDNIGHT && start != end
                ? Optional.of(new ValidHours(start, end))
                : Optional.empty();
    }

    /** The form that is stored and shown, such as {@code 09:00-14:00}. */
    public String format() {
        return String.format(Locale.ROOT, "%02d:%02d-%02d:%02d", start / 60, start % 60, end / 60, end % 60);
    }

    boolean includesOnFirstDay(int minute) {
        return minute >= start && (minute < end || end < start);
    }

    boolean includesOnNextDay(int minute) {
        return end < start && minute < end;
    }

    private static int minutes(String hour, String minute) {
        return Integer.parseInt(hour) * 60 + Integer.parseInt(minute);
    }
}
