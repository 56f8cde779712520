package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import linli.cli.client.Reply;

public final class Refusals {
    private Refusals() {}

    public static void assertRefused(Reply reply, int status, String code) {
        assertThat(reply).matches(it -> it.status() == status && it.code().equals(code), status + " " + code);
    }

    /** Refused because the order has that status, which the answer names. */
    public static void assertInStatus(Reply reply, String status) {
        assertRefused(reply, 409, "WRONG_STATUS");
        assertThat(reply.json().path("status").asString()).isEqualTo(status);
    }
}
