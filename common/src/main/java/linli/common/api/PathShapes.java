package linli.common.api;

import java.util.regex.Pattern;

/** Gives {@code /shop/42} and {@code /shop/{id}} the same text, so that a path's pattern can be looked up in a map. */
public final class PathShapes {
    private static final Pattern VARIABLE = Pattern.compile("/\\{\\w+}");
    private static final Pattern ID = Pattern.compile("/(?:\\d++|true|false)");
    private static final String ANY_ID = "/0";

    private PathShapes() {}

    public static String ofPattern(String pattern) {
        return VARIABLE.matcher(pattern).replaceAll(ANY_ID);
    }

    public static String ofPath(String path) {
        return ID.matcher(path).replaceAll(ANY_ID);
    }
}
