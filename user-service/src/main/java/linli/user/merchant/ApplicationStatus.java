package linli.user.merchant;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(enumAsRef = true)
enum ApplicationStatus {
    PENDING,
    APPROVED,
    REJECTED
}
