package linli.order.alipay;

import static linli.order.alipay.Environments.alipayIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.security.Security;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import linli.order.alipay.standin.AlipayStandIn;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.bind.BindException;

class AlipaySettingsTest {
    @AutoClose
    private static final AlipayStandIn STAND_IN = AlipayStandIn.notifying(URI.create("https://linli.invalid"));

    private final Map<String, String> variables = new HashMap<>(STAND_IN.environment());
    private final String privateKey = variables.get("LINLI_ALIPAY_PRIVATE_KEY");

    @Test
    void withoutSettingsNothingIsBelievedOrSent() {
        Alipay alipay = alipayIn(Map.of());

        assertThat(alipay.isConfigured()).isFalse();
        assertThat(alipay.verify(Map.of("app_id", "", "seller_id", ""))).isEmpty();
        assertThatThrownBy(() -> alipay.query(1))
                .isInstanceOf(AlipayException.class)
                .hasMessage("Alipay is not configured");
    }

    @Test
    void emptyVariablesCountAsUnset() {
        variables.replaceAll((_, _) -> "");

        assertThat(alipayIn(variables).isConfigured()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GATEWAY_URL", "APP_ID", "SELLER_ID", "PRIVATE_KEY", "ALIPAY_PUBLIC_KEY", "NOTIFY_URL"})
    void aMissingSettingStopsTheStart(String name) {
        variables.remove("LINLI_ALIPAY_" + name);

        assertStartFailsWith("Set LINLI_ALIPAY_" + name + " too");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GATEWAY_URL", "PRIVATE_KEY", "ALIPAY_PUBLIC_KEY", "NOTIFY_URL", "RETURN_URL"})
    void aMalformedSettingStopsTheStart(String name) {
        variables.put("LINLI_ALIPAY_" + name, privateKey.substring(0, 200));

        assertStartFailsWith("LINLI_ALIPAY_" + name + " must be");
    }

    @Test
    void aKeyMayBeGivenAsPem() {
        String lines = privateKey.replaceAll(".{64}", "$0\n");
        variables.put(
                "LINLI_ALIPAY_PRIVATE_KEY", "-----BEGIN PRIVATE KEY-----\n" + lines + "\n-----END PRIVATE KEY-----\n");

        assertThat(STAND_IN.open(
                        alipayIn(variables).payUrl(1, "Tea", 100, Instant.now().plusSeconds(900))))
                .isTrue();
    }

    @Test
    void weakCertificatesStayBanned() {
        alipayIn(variables);

        assertThat(Security.getProperty("jdk.certpath.disabledAlgorithms")).contains("MD5");
    }

    private void assertStartFailsWith(String message) {
        assertThatThrownBy(() -> alipayIn(variables))
                .hasStackTraceContaining(message)
                .cause()
                .cause()
                // Spring's report of a failed start prints the value of the property that it blames.
                .isInstanceOfSatisfying(
                        BindException.class, e -> assertThat(e.getProperty()).isNull())
                .rootCause()
                .hasMessageNotContaining(privateKey.substring(100, 150));
    }
}
