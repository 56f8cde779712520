package linli.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;

/** A buyer, a merchant, a cashier and an admin who can log in by password. */
final class DemoLogins {
    enum Login {
        BUYER("19900000001", "小满", "USER"),
        MERCHANT("19900000002", "桥西掌柜", "MERCHANT"),
        ADMIN("19900000003", "邻里管理员", "ADMIN"),
        CASHIER("19900000004", "收银员小周", "USER");

        private final String phone;
        private final String name;
        private final String role;

        Login(String phone, String name, String role) {
            this.phone = phone;
            this.name = name;
            this.role = role;
        }
    }

    private static final long POCKET_MONEY = 50_000;

    private final Cluster cluster;
    private final ApiClient admin;
    private final UnfinishedSteps unfinished;
    private final Map<Login, Resident> loggedIn = new EnumMap<>(Login.class);

    DemoLogins(Cluster cluster, ApiClient admin, UnfinishedSteps unfinished) {
        this.cluster = cluster;
        this.admin = admin;
        this.unfinished = unfinished;
    }

    /** Also finishes those that an earlier run began. Any other account that exists is left as it is, whoever made it. */
    void registerMissing() {
        for (Login login : Login.values()) {
            String step = "the login " + login.phone;
            if (unfinished.contains(step) || isMissing(login)) {
                // A change of password that a killed run has left on its way would end this run's session.
                unfinished.awaitOutcome(step, () -> false);
                unfinished.begin(step);
                register(login);
                unfinished.end(step);
            }
        }
    }

    Resident as(Login login) {
        return loggedIn.computeIfAbsent(login, _ -> Resident.withPhone(cluster, login.phone));
    }

    void giveToMerchant(long shopId) {
        long merchant = admin.get("/user/of/phone?phone=" + Login.MERCHANT.phone)
                .data()
                .path("id")
                .asLong();
        admin.put("/shop/" + shopId + "/owner", Map.of("userId", merchant)).data();
    }

    void hireCashier(long shopId) {
        admin.put("/shop/" + shopId + "/staff/" + as(Login.CASHIER).id(), Map.of())
                .data();
    }

    String render() {
        return """
                Log in with the password %s, unless you have changed it:
                  buyer     %s  %s
                  merchant  %s  %3$s/console
                  cashier   %s  %3$s/console
                  admin     %s  %3$s/console
                The API reference is at %3$s/docs.
                """.formatted(
                        password(),
                        Login.BUYER.phone,
                        cluster.url(),
                        Login.MERCHANT.phone,
                        Login.CASHIER.phone,
                        Login.ADMIN.phone);
    }

    private boolean isMissing(Login login) {
        Reply account = admin.get("/user/of/phone?phone=" + login.phone);
        return account.code().equals("USER_NOT_FOUND") || account.data().isEmpty();
    }

    private void register(Login login) {
        Resident resident = as(login).named(login.name);
        // The old password counts only in a repeat, where it is this one.
        resident.api()
                .put("/user/password", Map.of("password", password(), "oldPassword", password()))
                .data();
        resident.receiveFirstMoney(admin, POCKET_MONEY);
        admin.put("/user/" + resident.id() + "/role", Map.of("role", login.role))
                .data();
    }

    /** Each home has its own, which reveals nothing of the secret that it comes from. */
    private String password() {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(("demo " + cluster.secret()).getBytes(UTF_8));
            return HexFormat.of().formatHex(digest, 0, 6);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
