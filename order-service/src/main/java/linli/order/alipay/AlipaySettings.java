package linli.order.alipay;

import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.interfaces.RSAKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The platform's account at Alipay: every setting or none, of which only {@code returnUrl} is optional.
 *
 * @param gatewayUrl has no default, so that nothing reaches the real Alipay by accident
 * @param privateKey the application's RSA key, PKCS #8, as PEM or bare Base64
 * @param alipayPublicKey Alipay's RSA key, X.509, as PEM or bare Base64
 * @param notifyUrl where Alipay posts its notices
 * @param returnUrl where the buyer's browser goes after paying
 */
@ConfigurationProperties("linli.alipay")
record AlipaySettings(
        @Nullable URI gatewayUrl,
        @DefaultValue("") String appId,
        @DefaultValue("") String sellerId,
        @DefaultValue("") String privateKey,
        @DefaultValue("") String alipayPublicKey,
        @Nullable URI notifyUrl,
        @Nullable URI returnUrl) {
    private static final String PREFIX = "LINLI_ALIPAY_";

    // Checked here, since a Bean Validation failure would print the rejected key.
    AlipaySettings {
        appId = appId.strip();
        sellerId = sellerId.strip();
        privateKey = bare(privateKey);
        alipayPublicKey = bare(alipayPublicKey);
        var given = Map.of(
                "GATEWAY_URL", gatewayUrl != null,
                "APP_ID", !appId.isEmpty(),
                "SELLER_ID", !sellerId.isEmpty(),
                "PRIVATE_KEY", !privateKey.isEmpty(),
                "ALIPAY_PUBLIC_KEY", !alipayPublicKey.isEmpty(),
                "NOTIFY_URL", notifyUrl != null);
        if (given.containsValue(true) || returnUrl != null) {
            requireAll(given);
            requireWebAddress("GATEWAY_URL", gatewayUrl);
            requireWebAddress("NOTIFY_URL", notifyUrl);
            requireWebAddress("RETURN_URL", returnUrl);
            if (readPrivate(privateKey)
                    .getModulus()
                    .equals(readPublic(alipayPublicKey).getModulus())) {
                throw invalid("ALIPAY_PUBLIC_KEY", "Alipay's public key, not the application's own");
            }
        }
    }

    boolean isConfigured() {
        return gatewayUrl != null;
    }

    @Override
    public String toString() {
        return "AlipaySettings[gatewayUrl=" + gatewayUrl + ", appId=" + appId + "]";
    }

    private static void requireAll(Map<String, Boolean> given) {
        var missing = given.entrySet().stream()
                .filter(setting -> !setting.getValue())
                .map(setting -> PREFIX + setting.getKey())
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("Alipay is partly configured. Set %s too, or unset every %s variable"
                    .formatted(String.join(", ", missing), PREFIX));
        }
    }

    private static void requireWebAddress(String name, @Nullable URI url) {
        if (url != null && (url.getHost() == null || !url.toString().matches("https?://[^?#]+"))) {
            throw invalid(name, "an http or https address without ? or #");
        }
    }

    private static String bare(String key) {
        return key.replaceAll("-----[A-Z ]+-----|\\s", "");
    }

    private static RSAKey readPrivate(String key) {
        try {
            var encoded = new PKCS8EncodedKeySpec(Base64.getDecoder().decode(key));
            return (RSAKey) KeyFactory.getInstance("RSA").generatePrivate(encoded);
        } catch (GeneralSecurityException | IllegalArgumentException _) {
            throw invalid("PRIVATE_KEY", "an RSA private key in PKCS #8 form");
        }
    }

    private static RSAKey readPublic(String key) {
        try {
            var encoded = new X509EncodedKeySpec(Base64.getDecoder().decode(key));
            return (RSAKey) KeyFactory.getInstance("RSA").generatePublic(encoded);
        } catch (GeneralSecurityException | IllegalArgumentException _) {
            throw invalid("ALIPAY_PUBLIC_KEY", "an RSA public key in X.509 form");
        }
    }

    private static IllegalArgumentException invalid(String name, String expected) {
        return new IllegalArgumentException(PREFIX + name + " must be " + expected);
    }
}
