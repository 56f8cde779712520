package linli.common.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

class KeyedRequestTest {
    private final KeyedRequest request = new KeyedRequest(1, "key", "", new SecretKeySpec(new byte[32], "AES"), 0);

    /** AES-GCM's published result for a key, a nonce and a block of zeros. */
    @Test
    void aStoredAnswerIsANonceOfTwelveBytesThenTheCipherTextThenItsTag() {
        var stored = HexFormat.of()
                .parseHex("00".repeat(12) + "cea7403d4d606b6e074ec5d3baf39d18" + "d0d1c8a799996bf0265b98b5d48ab919");

        assertThat(request.answerEncryptor().decrypt(stored)).isEqualTo(new byte[16]);
    }

    @Test
    void anAnswerIsReadBackAndIsNeverEncryptedTheSameWayTwice() {
        var answer = "token".getBytes(UTF_8);
        var stored = request.answerEncryptor().encrypt(answer);

        assertThat(request.answerEncryptor().decrypt(stored)).isEqualTo(answer);
        assertThat(request.answerEncryptor().encrypt(answer)).isNotEqualTo(stored);
    }
}
