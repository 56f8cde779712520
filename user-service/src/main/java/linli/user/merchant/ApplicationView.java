package linli.user.merchant;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An application as its applicant and admins see it. */
@Schema(name = "Application")
record ApplicationView(
        long id,
        long userId,
        String nickName,
        String name,
        String contactPhone,
        String licenceNo,
        String licenceImage,
        ApplicationStatus status,
        @Nullable String reason,
        Instant createTime,
        @Nullable Instant decideTime) {}
