package linli.cli.demo;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import linli.cli.client.Reply;

/** An application to become a merchant, which waits for the demo's admin. */
final class DemoApplication {
    static final String APPLICANT = "老陈爱吃面";

    private DemoApplication() {}

    /** It is safe to repeat. An upload that no application came to use is deleted after a day. */
    static void submit(Resident applicant) {
        if (!applicant.api().get("/merchant/applications/of/me").data().isEmpty()) {
            return;
        }
        var api = applicant.api().retryingAnyWrite();
        var application = Map.of(
                "name", "老陈面馆",
                "contactPhone", "0571-0000 9999",
                "licenceNo", "DEMO00000000000001",
                "licenceImage", "/imgs" + api.upload(licence()).data().asString());
        Reply reply = api.post("/merchant/applications", application);
        if (!reply.code().equals("APPLICATION_PENDING")) {
            reply.data();
        }
    }

    private static byte[] licence() {
        try (var picture = requireNonNull(DemoApplication.class.getResourceAsStream("licence.png"))) {
            return picture.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
