package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import linli.cli.client.Reply;

/** Reads the answers to claims. On a busy machine any winner may be told "pending", so tests accept both. */
public final class Claims {
    private Claims() {}

    public static boolean won(Reply claim) {
        return claim.success() || claim.code().equals("ORDER_PENDING");
    }

    /** Fails the test unless the claim won. */
    public static String orderIdOf(Reply claim) {
        assertThat(claim).matches(Claims::won, "won");
        return claim.json().path(claim.success() ? "data" : "orderId").asString();
    }
}
