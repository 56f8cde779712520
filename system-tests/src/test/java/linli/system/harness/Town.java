package linli.system.harness;

import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.client.Tokens;
import linli.cli.cluster.Cluster;

/**
 * Makes the people, shops and sales that a test needs. Everything that it returns is new.
 *
 * {@snippet :
 * Sale sale = town.openSale(10);
 * List<Reply> answers = sale.claimAtOnce(town.newBuyers(500));
 * assertThat(answers).filteredOn(Claims::won).hasSize(10);
 * sale.awaitCleanAudit(10);
 * }
 */
public final class Town {
    private final Cluster cluster;
    private final Tokens tokens;

    public Town(Cluster cluster) {
        this.cluster = cluster;
        this.tokens = new Tokens(cluster.serviceUrl("user-service"), cluster.secret());
    }

    /** A valid body for {@code POST /shop}. */
    public static Map<String, Object> shopRequest() {
        return Map.of("name", "103茶餐厅", "typeId", 1, "address", "金华路80号", "x", 120.149192, "y", 30.316078);
    }

    /** Calls the {@code /api/v1} mount without a token. */
    public ApiClient visitor() {
        return ApiClient.v1(cluster.url());
    }

    /** The built-in admin, in a new session. */
    public Person admin() {
        return holderOf(tokens.ofAdmin());
    }

    public Person newBuyer() {
        return holderOf(tokens.ofNewUser());
    }

    public List<Person> newBuyers(int count) {
        return tokens.ofNewUsers(count).stream().map(this::holderOf).toList();
    }

    public Merchant newMerchant() {
        String token = tokens.ofNewUser();
        // Not asked through the gateway, which would then remember the old role for a second.
        long id = idBehind(token);
        admin().api().put("/user/" + id + "/role", Map.of("role", "MERCHANT")).data();
        Person person = holderOf(token);
        return new Merchant(person, new Catalog(person.api()).addShop(shopRequest()));
    }

    /** An open sale in a new merchant's shop. */
    public Sale openSale(int stock) {
        return newMerchant().openSale(stock);
    }

    public Person holderOf(String token) {
        return new Person(token, visitor().as(token));
    }

    private long idBehind(String token) {
        String caller = cluster.redis("get", Sessions.keyOf(token));
        return Long.parseLong(caller.substring(0, caller.indexOf(':')));
    }
}
