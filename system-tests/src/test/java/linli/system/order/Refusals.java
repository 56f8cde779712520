package linli.system.order;

import static org.assertj.core.api.Assertions.assertThat;

import linli.cli.client.Reply;

final class Refusals {
    private Refusals() {}

    static void assertRefused(Reply reply, int status, String code) {
        assertThat(reply).matches(it -> it.status() == status && it.code().equals(code), status + " " + code);
    }

    /** Refused because the order has that status, which the answer names. */
    static void assertInStatus(Reply reply, String status) {
        assertRefused(reply, 409, "WRONG_STATUS");
        assertThat(reply.json().path("status").asString()).isEqualTo(status);
    }
}
