package linli.user.login;

import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The body of {@code PUT /user/password}. Replacing a password takes the old one, or an SMS code if it is forgotten. */
record PasswordChange(
        @NotNull String password,
        @Nullable String oldPassword,
        @Nullable String code) {

    @Override
    public String toString() {
        return "PasswordChange[secret]";
    }
}
