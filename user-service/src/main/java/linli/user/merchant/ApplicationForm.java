package linli.user.merchant;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import linli.common.api.InvalidField;
import linli.common.api.Names;
import linli.user.account.Phone;

/** The body of {@code POST /merchant/applications}. */
@Schema(name = "NewApplication")
record ApplicationForm(
        @NotBlank String name,
        @NotBlank String contactPhone,
        @NotBlank String licenceNo,
        @NotBlank @Size(max = 200) String licenceImage) {

    /** A landline with its area code, or a 400 or 800 service number. */
    private static final Pattern LANDLINE = Pattern.compile("0[1-9][0-9]{8,10}|[48]00[0-9]{7}");

    /** Checks and cleans the fields. Whose picture it is, only feed-service can say. */
    ApplicationRow toRow(long userId) {
        return new ApplicationRow(
                userId, Names.required("name", name, 128, 512), cleanPhone(), cleanLicenceNo(), pictureAddress());
    }

    private String cleanPhone() {
        var digits = Phone.undecorated(contactPhone);
        if (LANDLINE.matcher(digits).matches()) {
            return digits;
        }
        return Phone.tryParse(contactPhone)
                .map(Phone::digits)
                .orElseThrow(() -> new InvalidField(
                        "contactPhone",
                        "应为手机号，或带区号的固定电话",
                        "must be a mobile number, or a landline with its area code"));
    }

    /** Licences have had several forms of number, so the admin compares it with the picture. */
    private String cleanLicenceNo() {
        var bare = Normalizer.normalize(licenceNo, Normalizer.Form.NFKC).replace(" ", "");
        return Names.required("licenceNo", bare.toUpperCase(Locale.ROOT), 32, 64);
    }

    /** An upload answers with the address less its {@code /imgs}. */
    private String pictureAddress() {
        var address = licenceImage.strip();
        return address.startsWith("/blogs/") ? "/imgs" + address : address;
    }
}
