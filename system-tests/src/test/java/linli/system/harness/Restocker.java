package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import linli.cli.client.ApiException;
import linli.cli.client.Reply;

/**
 * A merchant who raises and lowers a sale's stock at random, and writes down the changes that were made. The stock stays
 * between 1 and three more than the sale opened with.
 */
public final class Restocker {
    private static final int MOST_UNITS = 3;

    /** It was made at some moment from {@code sent} to {@code answered}. */
    public record Change(int add, Instant sent, Instant answered) {}

    private record Request(int add, Instant sent, String key) {}

    private final List<Change> changes = new CopyOnWriteArrayList<>();
    private final Sale sale;
    private final Random random;
    private Optional<Request> unanswered = Optional.empty();

    public Restocker(Sale sale, long seed) {
        this.sale = sale;
        this.random = new Random(seed);
    }

    /** A raise is followed by a reduction at once, which races the buyers for the new units. */
    public void step() {
        if (unanswered.isPresent()) {
            send(unanswered.get());
            return;
        }
        if (stock() <= sale.stock()) {
            change(random.nextInt(1, MOST_UNITS + 1));
        }
        if (unanswered.isEmpty()) {
            change(-Math.min(random.nextInt(1, MOST_UNITS + 1), stock() - 1));
        }
    }

    /** Repeats a request whose outcome is unknown until it is known. */
    public void finish() {
        Eventually.await("the answer to a change of stock").until(() -> {
            unanswered.ifPresent(this::send);
            return unanswered.isEmpty();
        });
    }

    public List<Change> changes() {
        return List.copyOf(changes);
    }

    public int stock() {
        return sale.stock() + changes.stream().mapToInt(Change::add).sum();
    }

    private void change(int add) {
        send(new Request(add, Instant.now(), UUID.randomUUID().toString()));
    }

    private void send(Request request) {
        unanswered = Optional.of(request);
        Reply reply;
        try {
            reply = sale.merchant()
                    .api()
                    .with("Idempotency-Key", request.key())
                    .post("/voucher/" + sale.id() + "/restock", Map.of("add", request.add()));
        } catch (ApiException noAnswer) {
            return;
        }
        if (reply.success()) {
            changes.add(new Change(request.add(), request.sent(), Instant.now()));
        } else if (Set.of(401, 429, 503).contains(reply.status())) {
            return;
        } else {
            assertThat(reply.code()).as("%s", reply).isEqualTo("STOCK_IN_USE");
        }
        unanswered = Optional.empty();
    }
}
