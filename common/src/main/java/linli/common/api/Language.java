package linli.common.api;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The languages that messages come in. */
public enum Language {
    CHINESE(Locale.SIMPLIFIED_CHINESE),
    ENGLISH(Locale.ENGLISH);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** Chinese, unless an {@code Accept-Language} header ranks English above it. */
    public static Language preferredBy(@Nullable String acceptLanguage) {
        if (acceptLanguage == null) {
            return CHINESE;
        }
        try {
            return Locale.LanguageRange.parse(acceptLanguage).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(range -> Locale.forLanguageTag(range.getRange()))
                    .filter(locale -> Set.of("zh", "en").contains(locale.getLanguage()))
                    .findFirst()
                    .map(Language::of)
                    .orElse(CHINESE);
        } catch (IllegalArgumentException malformed) {
            return CHINESE;
        }
    }

    public static Language of(Locale locale) {
        return locale.getLanguage().equals("en") ? ENGLISH : CHINESE;
    }

    public Locale locale() {
        return locale;
    }

    public String pick(String chinese, String english) {
        return this == ENGLISH ? english : chinese;
    }
}
