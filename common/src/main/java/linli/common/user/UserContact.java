package linli.common.user;

import org.jspecify.annotations.Nullable;

/**
 * Enough of a user for a colleague to recognise them.
 *
 * @param phone masked, as in {@code 138****5678}; null for an account that has none
 */
public record UserContact(
        long id, String nickName, @Nullable String phone) {}
