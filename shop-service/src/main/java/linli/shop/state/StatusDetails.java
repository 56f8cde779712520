package linli.shop.state;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import linli.common.api.Language;
import linli.common.shop.ShopStatus;
import org.jspecify.annotations.Nullable;

/** What a manager sees of a shop's status. {@code changedAt} is null if it has never been set. */
@Schema(name = "ShopStatusDetails")
record StatusDetails(
        ShopStatus status,
        @Nullable String reason,
        @Nullable Instant changedAt) {

    /** An admin must give a reason to suspend a shop, so a suspension without one followed the loss of the role. */
    StatusDetails in(Language language) {
        return status == ShopStatus.SUSPENDED && reason == null
                ? new StatusDetails(status, language.pick("店主的商家身份被取消", "The owner lost the merchant role"), changedAt)
                : this;
    }
}
