package linli.system.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import linli.cli.cluster.Cluster;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@SystemTest
@Tag("slow")
class FirstAdminIT {

    @Test
    void theSettingsMakeAnAdminOnlyWhileThereIsNone(Cluster cluster) {
        cluster.sql("UPDATE linli_user.user SET role = 'USER' WHERE role = 'ADMIN' AND phone IS NOT NULL");
        Handset first = Handset.random(cluster);
        Handset second = Handset.random(cluster);

        restartNaming(first, cluster);
        restartNaming(second, cluster);

        assertThat(roleOf(first.holderOf(first.tryPassword(Handset.PASSWORD)))).isEqualTo("ADMIN");
        assertThat(second.tryPassword(Handset.PASSWORD).code()).isEqualTo("WRONG_PASSWORD");
        assertThat(roleOf(second.logIn())).isEqualTo("USER");
    }

    private static void restartNaming(Handset admin, Cluster cluster) {
        cluster.restart(
                "user-service", Map.of("LINLI_ADMIN_PHONE", admin.number(), "LINLI_ADMIN_PASSWORD", Handset.PASSWORD));
    }

    private static String roleOf(Person person) {
        return person.api().get("/user/me").data().path("role").asString();
    }
}
