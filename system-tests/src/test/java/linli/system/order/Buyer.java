package linli.system.order;

import static linli.system.harness.Eventually.await;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Town;

/** A person with a wallet. */
record Buyer(Person person, long id) {
    /** Of a voucher that a test has not priced itself, in fen. */
    static final long PRICE = 8000;

    static Buyer with(long fen, Town town) {
        return several(1, fen, town).getFirst();
    }

    static List<Buyer> several(int count, long fen, Town town) {
        ApiClient admin = town.admin().api();
        return AtOnce.each(town.newBuyers(count), person -> {
            var buyer = new Buyer(person, person.id());
            if (fen > 0) {
                buyer.credit(admin, fen, UUID.randomUUID().toString()).data();
            }
            return buyer;
        });
    }

    ApiClient api() {
        return person.api();
    }

    Reply credit(ApiClient admin, long fen, String key) {
        return admin.with("Idempotency-Key", key).post("/wallet/credit", Map.of("userId", id, "amount", fen));
    }

    long balance() {
        return api().get("/wallet").data().path("balance").asLong();
    }

    Reply claim(Sale sale) {
        return person.claimUntilAnswered(sale);
    }

    /** Claims a unit that must be there. */
    Order win(Sale sale) {
        return new Order(person.buy(sale), this);
    }

    /** Claims until a unit that is on its way back has arrived. */
    Order winSoon(Sale sale) {
        Reply claim = await("a unit").until(() -> claim(sale), Claims::won);
        return new Order(Claims.orderIdOf(claim), this).awaitStatus("UNPAID");
    }

    Reply tryToBuy(long voucherId, String key) {
        return api().with("Idempotency-Key", key).post("/voucher-order/buy/" + voucherId);
    }

    Order buy(long voucherId) {
        return new Order(api().post("/voucher-order/buy/" + voucherId).data().asString(), this);
    }

    Reply join(Sale sale) {
        return api().put("/voucher/" + sale.id() + "/waitlist", Map.of());
    }

    /** Newest first. */
    List<Order> orders() {
        return orders("size=100");
    }

    List<Order> orders(String query) {
        return api().get("/voucher-order/of/me?" + query)
                .data()
                .valueStream()
                .map(order -> new Order(order.path("id").stringValue(), this))
                .toList();
    }

    Order awaitOnlyOrder() {
        return await("an order")
                .until(this::orders, orders -> orders.size() == 1)
                .getFirst();
    }
}
