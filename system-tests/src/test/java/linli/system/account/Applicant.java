package linli.system.account;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.system.harness.Person;
import linli.system.harness.Town;
import linli.system.picture.Uploads;
import tools.jackson.databind.JsonNode;

/** A user who has uploaded a licence, and may apply with it. */
public record Applicant(Person person, String licence) {
    private static final byte[] PNG = Uploads.picture("png", 4);

    public static Applicant in(Town town) {
        return of(town.newBuyer());
    }

    /** Uploads another picture each time. */
    static Applicant of(Person person) {
        return new Applicant(
                person, "/imgs" + Uploads.send(person.api(), PNG).data().asString());
    }

    ApiClient api() {
        return person.api();
    }

    /** A valid body for {@code POST /merchant/applications}, which the caller may change. */
    Map<String, Object> form() {
        return new HashMap<>(Map.of(
                "name",
                "桥西餐饮",
                "contactPhone",
                "13800138000",
                "licenceNo",
                "91330105MA2EXAMPLE",
                "licenceImage",
                licence));
    }

    public Reply tryToApply() {
        return api().post("/merchant/applications", form());
    }

    /** Returns the application's path. */
    public String apply() {
        return "/merchant/applications/" + tryToApply().data().asLong();
    }

    List<JsonNode> applications() {
        return api().get("/merchant/applications/of/me").data().valueStream().toList();
    }
}
