package linli.voucher.stock;

import static linli.voucher.stock.ClaimSource.DIRECT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.ErrorCode;
import linli.common.batch.Scripts;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.common.sale.Terms;
import linli.voucher.VoucherCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.data.redis.autoconfigure.DataRedisProperties;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.json.JsonMapper;

/** The contract of {@code claim.lua}, and of the scripts that write what it reads, on a real Redis. */
class ClaimScriptTest {
    private static final long SALE = 7;
    private static final SaleKeys KEYS = new SaleKeys(SALE);
    private static final ClaimSource WAITLIST = ClaimSource.waitlist(700L);
    private static final int NO_CAP = 1_000_000;
    private static final Instant PAST = Instant.parse("2020-01-01T00:00:00Z");
    private static final Instant FUTURE = Instant.parse("2999-01-01T00:00:00Z");

    /** Above 2^53, where a Lua number would round an id. */
    private static final long FIRST_ID = 700_000_000_000_000_000L;

    private static final Claim ANN = claimOf(1, 1);
    private static final Claim BOB = claimOf(2, 2);
    private static final Claim CAT = claimOf(3, 3);
    private static final Claim ANN_AGAIN = claimOf(4, 1);
    private static final Outcome SOLD_OUT = refused(VoucherCode.SOLD_OUT);

    private static RedisServer server;
    private static StringRedisTemplate redis;

    private final Journal journal = new Journal(redis, JsonMapper.shared());
    private final ClaimScript script = newScript();

    /** The latest that were stored. */
    private Terms terms = termsOf(0, 0);

    @BeforeAll
    static void startRedis(@TempDir Path directory) throws Exception {
        server = new RedisServer(directory);
        redis = server.template();
    }

    @AfterAll
    static void stopRedis() {
        server.close();
    }

    @BeforeEach
    void deleteTheSale() {
        redis.delete(KEYS.all());
    }

    @Test
    void aSaleThatIsNotLoadedGivesNoAnswerEvenIfItHasTerms() {
        assertThat(script.run(SALE, DIRECT, List.of(ANN), NO_CAP)).isEmpty();

        putTerms(termsOf(1, 5), true, PAST, FUTURE, false);

        assertThat(script.run(SALE, DIRECT, List.of(ANN), NO_CAP)).isEmpty();
        assertHolders();
    }

    @Test
    void aWinnerBecomesAHolderAndIsJournalledWithTheVersionOfTheTerms() {
        open(5);
        open(6);

        assertThat(claim(ANN)).containsExactly(new Outcome.Granted(ANN, termsOf(2, 6)));
        assertHolders(ANN);
        assertThat(journal.first(SALE, 10)).containsExactly(new Journal.Entry(ANN, 2, DIRECT));
    }

    @Test
    void theFirstBuyersGetTheStockAndARestockSellsMore() {
        open(2);
        assertThat(claim(ANN, BOB, CAT)).containsExactly(granted(ANN), granted(BOB), SOLD_OUT);
        assertThat(claim(CAT)).containsExactly(SOLD_OUT);

        open(3);
        assertThat(claim(CAT)).containsExactly(granted(CAT));
    }

    @Test
    void fullBatchesAtOnceSellExactlyTheStock() {
        open(1000);

        var outcomes = LongStream.range(0, 4096)
                .mapToObj(n -> claimOf(n, n))
                .gather(Gatherers.windowFixed(ClaimMessage.Batch.MAX_CLAIMS))
                .gather(Gatherers.mapConcurrent(16, batch -> claim(batch.toArray(Claim[]::new))))
                .flatMap(List::stream)
                .toList();

        assertThat(outcomes).filteredOn(Outcome.Granted.class::isInstance).hasSize(1000);
        assertThat(outcomes).filteredOn(SOLD_OUT::equals).hasSize(3096);
        assertThat(redis.opsForHash().size(KEYS.holders())).isEqualTo(1000);
    }

    @Test
    void nothingIsSoldOutsideTheWindowOrAfterAWithdrawal() {
        putTerms(termsOf(1, 5), true, FUTURE, FUTURE.plusSeconds(1), true);
        assertThat(claim(ANN)).containsExactly(refused(VoucherCode.NOT_STARTED));

        putTerms(termsOf(2, 5), true, PAST, PAST.plusSeconds(1), true);
        assertThat(claim(ANN)).containsExactly(refused(VoucherCode.ENDED));

        putTerms(termsOf(3, 5), false, PAST, FUTURE, true);
        assertThat(claim(ANN)).containsExactly(refused(VoucherCode.WITHDRAWN));
        assertHolders();
    }

    @Test
    void olderTermsDoNotUndoAWithdrawal() {
        putTerms(termsOf(2, 5), false, PAST, FUTURE, true);
        putTerms(termsOf(1, 5), true, PAST, FUTURE, true);

        assertThat(claim(ANN)).containsExactly(refused(VoucherCode.WITHDRAWN));
    }

    @Test
    void oldTermsAreKeptOnlyWhileAJournalledClaimNeedsThem() {
        open(5);
        claim(ANN);
        open(6);
        assertThat(journal.terms(SALE, 1)).contains(termsOf(1, 5));

        journal.clear(SALE, List.of(ANN));
        open(7);
        assertThat(journal.terms(SALE, 1)).isEmpty();
    }

    @Test
    void aHolderLearnsOfTheFirstClaimEvenWhenTheSaleIsClosed() {
        open(5);
        claim(ANN);
        assertThat(claim(ANN_AGAIN)).containsExactly(new Outcome.Pending(ANN.orderId()));

        journal.clear(SALE, List.of(ANN));
        putTerms(termsOf(2, 5), false, PAST, PAST, true);

        assertThat(claim(ANN_AGAIN)).containsExactly(new Outcome.AlreadyOrdered(ANN.orderId()));
        assertHolders(ANN);
    }

    @Test
    void aBuyerWhoIsTwiceInOneBatchTakesOneUnit() {
        open(2);

        assertThat(claim(ANN, ANN_AGAIN, BOB))
                .containsExactly(granted(ANN), new Outcome.Pending(ANN.orderId()), granted(BOB));
    }

    @Test
    void aReplayGetsTheSameAnswersAndGrantsNothingMore() {
        open(2);
        var first = claim(ANN, BOB, CAT);

        assertThat(claim(ANN, BOB, CAT)).isEqualTo(first);
        assertHolders(ANN, BOB);
        assertThat(journal.first(SALE, 10)).hasSize(2);
    }

    @Test
    void aScriptThatArrivesAfterItsDeadlineGrantsNothing() {
        open(5);

        var reply = redis.execute(
                Scripts.listing("claim"),
                KEYS.all(),
                strings(PAST.toEpochMilli(), NO_CAP, DIRECT.word(), ANN.buyer(), ANN.orderId()));

        assertThat(reply).endsWith("", "LATE");
        assertHolders();
        assertThat(journal.first(SALE, 10)).isEmpty();
    }

    @Test
    void aReleasedUnitIsSoldAgainButNotToABarredBuyer() {
        open(1);
        claim(ANN);

        release(ANN, true);

        assertThat(claim(ANN_AGAIN, BOB)).containsExactly(refused(VoucherCode.BARRED), granted(BOB));
    }

    @Test
    void aRepeatedReleaseDoesNotFreeTheBuyersNewerClaim() {
        open(1);
        claim(ANN);
        release(ANN, false);
        assertThat(claim(ANN_AGAIN)).containsExactly(granted(ANN_AGAIN));

        release(ANN, false);

        assertThat(claim(BOB)).containsExactly(SOLD_OUT);
    }

    @Test
    void newcomersGetOnlyWhatTheWaitingListLeaves() {
        open(2);
        join(CAT);

        assertThat(claim(ANN, BOB)).containsExactly(granted(ANN), SOLD_OUT);
        assertThat(claimForWaiters(CAT)).containsExactly(granted(CAT));
        assertThat(journal.find(SALE, CAT.orderId())).contains(new Journal.Entry(CAT, 1, WAITLIST));
        assertThat(waiting()).isEmpty();
    }

    @Test
    void aWaiterWhoIsNotServedStaysAndOneWhoHasLeftIsNotServed() {
        open(1);
        join(BOB, CAT);

        assertThat(claimForWaiters(ANN, BOB, CAT)).containsExactly(SOLD_OUT, granted(BOB), SOLD_OUT);
        assertThat(waiting()).containsExactly("3");
    }

    @Test
    void aWaiterWhoHoldsAUnitOrIsBarredLeavesTheList() {
        open(5);
        claim(ANN);
        release(BOB, true);
        join(ANN, BOB);

        assertThat(claimForWaiters(ANN_AGAIN, BOB))
                .containsExactly(new Outcome.Pending(ANN.orderId()), refused(VoucherCode.BARRED));
        assertThat(waiting()).isEmpty();
    }

    @Test
    void claimsPastTheCapInFlightAreRefusedUntilAVerdictMakesRoom() {
        open(5);
        assertThat(script.run(SALE, DIRECT, List.of(ANN, BOB), 1))
                .contains(List.of(granted(ANN), refused(Code.UNAVAILABLE)));

        journal.clear(SALE, List.of(ANN));

        assertThat(script.run(SALE, DIRECT, List.of(BOB), 1)).contains(List.of(granted(BOB)));
    }

    @Test
    void withNoRoomInFlightHoldersAndLosersStillGetTheirTrueAnswer() {
        open(1);
        claim(ANN);

        assertThat(script.run(SALE, DIRECT, List.of(ANN_AGAIN, BOB), 0))
                .contains(List.of(new Outcome.Pending(ANN.orderId()), SOLD_OUT));
    }

    @Test
    void aShopThatIsNotOpenSellsToNobodyAndKeepsItsHoldersAndWaiters() {
        open(2);
        claim(ANN);
        join(BOB);

        run("put_terms", 2, "{}", 2, "SHOP_UNAVAILABLE", PAST.toEpochMilli(), FUTURE.toEpochMilli(), false);

        var unavailable = refused(VoucherCode.SHOP_UNAVAILABLE);
        assertThat(claim(CAT, ANN_AGAIN)).containsExactly(unavailable, new Outcome.Pending(ANN.orderId()));
        assertThat(claimForWaiters(BOB)).containsExactly(unavailable);
        assertThat(waiting()).containsExactly("2");
    }

    @Test
    void aWaitersEntryIsReadWithOrWithoutItsPrice() {
        assertThat(Journal.Entry.parse("5", "1:2:line:700").source()).isEqualTo(ClaimSource.waitlist(700L));
        assertThat(Journal.Entry.parse("5", "1:2:line").source()).isEqualTo(ClaimSource.waitlist(null));
    }

    @Test
    void aPreviewGrantsNothing() {
        open(1);

        assertThat(script.run(SALE, DIRECT, List.of(ANN), ClaimScript.LOOK_ONLY))
                .contains(List.of(refused(VoucherCode.NOT_SOLD_OUT)));
        assertHolders();
    }

    /** Stores the next version of a sale that is open now. */
    private void open(int quota) {
        putTerms(termsOf(terms.version() + 1, quota), true, PAST, FUTURE, true);
    }

    private void putTerms(Terms next, boolean listed, Instant begin, Instant end, boolean loaded) {
        terms = next;
        var json = JsonMapper.shared().writeValueAsString(next);
        run("put_terms", next.version(), json, next.quota(), listed, begin.toEpochMilli(), end.toEpochMilli(), loaded);
    }

    private List<Outcome> claim(Claim... claims) {
        return script.run(SALE, DIRECT, List.of(claims), NO_CAP).orElseThrow();
    }

    private static Claim claimOf(long order, long buyer) {
        return new Claim(FIRST_ID + order, buyer);
    }

    private List<Outcome> claimForWaiters(Claim... claims) {
        return script.run(SALE, WAITLIST, List.of(claims), NO_CAP).orElseThrow();
    }

    private Outcome granted(Claim claim) {
        return new Outcome.Granted(claim, terms);
    }

    private static Outcome refused(ErrorCode reason) {
        return new Outcome.Refused(reason);
    }

    private static void release(Claim claim, boolean barred) {
        run("release", claim.buyer(), claim.orderId(), barred);
    }

    private static void join(Claim... waiters) {
        for (var waiter : waiters) {
            redis.opsForZSet().add(KEYS.waitlist(), Long.toString(waiter.buyer()), (double) waiter.buyer());
        }
    }

    private static Set<String> waiting() {
        return redis.opsForZSet().range(KEYS.waitlist(), 0, -1);
    }

    private static void assertHolders(Claim... expected) {
        assertThat(redis.<String, String>opsForHash().entries(KEYS.holders()).entrySet())
                .map(SaleStore::claimOf)
                .containsExactlyInAnyOrder(expected);
    }

    private static void run(String script, Object... arguments) {
        redis.execute(Scripts.load(script, String.class), KEYS.all(), strings(arguments));
    }

    private static Object[] strings(Object... values) {
        return Stream.of(values).map(String::valueOf).toArray();
    }

    private static Terms termsOf(int version, int quota) {
        return new Terms(SALE, version, 1, "代金券", 8000, quota, 900, null, 10_000L, null, null, null, null, null, null);
    }

    private static ClaimScript newScript() {
        var settings = new DataRedisProperties();
        settings.setTimeout(Duration.ofSeconds(30));
        return new ClaimScript(redis, JsonMapper.shared(), settings);
    }
}
