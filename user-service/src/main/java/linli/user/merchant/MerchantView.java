package linli.user.merchant;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A merchant as admins see them.
 *
 * @param name from their latest approved application; null if an admin gave them the role directly
 */
@Schema(name = "Merchant")
record MerchantView(
        long id,
        String nickName,
        @Nullable String phone,
        @Nullable String name) {}
