package linli.user.key;

import java.security.SecureRandom;
import java.util.HexFormat;
import linli.common.api.Sessions;
import linli.common.user.ShopKeyApi;

/** The text that a program sends in {@code authorization}. It is too random to guess, so a fast hash protects it. */
record KeySecret(String text) {
    private static final int RANDOM_BYTES = 24;
    private static final int SHOWN_DIGITS = 6;
    private static final SecureRandom RANDOM = new SecureRandom();

    static KeySecret random() {
        var bytes = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(bytes);
        return new KeySecret(ShopKeyApi.KEY_PREFIX + HexFormat.of().formatHex(bytes));
    }

    String hash() {
        return Sessions.hashOf(text);
    }

    /** Enough for an owner to tell which key a program has. */
    String prefix() {
        return text.substring(0, ShopKeyApi.KEY_PREFIX.length() + SHOWN_DIGITS);
    }

    /** Cut short, so that it may be logged. */
    @Override
    public String toString() {
        return prefix();
    }
}
