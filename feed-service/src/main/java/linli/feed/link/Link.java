package linli.feed.link;

import java.util.Locale;
import linli.common.api.Call;
import linli.common.api.InvalidField;

/** A post and a user who likes it, or a user and another whom they follow. */
public record Link(long owner, long member) {

    /** Reads the {@code true} or {@code false} that says whether a link is wanted. */
    public static boolean isWanted(Call call, String parameter) {
        return switch (call.text(parameter).toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new InvalidField(parameter, "应为 true 或 false", "must be true or false");
        };
    }

    public long[] columns() {
        return new long[] {owner, member};
    }
}
