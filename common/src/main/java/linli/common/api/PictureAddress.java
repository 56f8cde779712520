package linli.common.api;

import java.util.regex.Pattern;

/** What a user may give as the address of a picture. */
public final class PictureAddress {
    /** Nothing that ends an attribute or a CSS {@code url()}. */
    private static final Pattern ADDRESS = Pattern.compile("(/imgs/|https://)[\\w\\-./%?=&:~@+!]+");

    private static final Pattern STEP_UP = Pattern.compile("(?i)/(\\.|%2e){2}");

    private PictureAddress() {}

    public static boolean isSafe(String address) {
        return ADDRESS.matcher(address).matches() && !STEP_UP.matcher(address).find();
    }
}
