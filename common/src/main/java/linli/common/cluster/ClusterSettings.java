package linli.common.cluster;

import java.time.ZoneId;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings that all members of a cluster share.
 *
 * @param secret proves to a service that a call comes from the gateway or another service
 * @param zone the business zone, in which times go out and times without an offset are read
 */
@ConfigurationProperties("linli")
public record ClusterSettings(
        @DefaultValue("") String secret,
        @DefaultValue("Asia/Shanghai") ZoneId zone) {

    public ClusterSettings {
        // Checked here, since a Bean Validation failure would print the rejected value.
        if (secret.length() < 32) {
            throw new IllegalArgumentException("Set LINLI_SECRET to at least 32 random characters");
        }
    }

    @Override
    public String toString() {
        return "ClusterSettings[zone=" + zone + "]";
    }
}
