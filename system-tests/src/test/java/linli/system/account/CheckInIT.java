package linli.system.account;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@SystemTest
class CheckInIT {
    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");

    private final Cluster cluster;
    private final Town town;
    private final Person user;
    private final LocalDate today;

    CheckInIT(Cluster cluster, Town town) {
        Eventually.await("a day with time left")
                .atMost(Duration.ofMinutes(1))
                .until(() -> LocalTime.now(ZONE).isBefore(LocalTime.of(23, 59, 30)));
        this.cluster = cluster;
        this.town = town;
        this.user = town.newBuyer();
        this.today = LocalDate.now(ZONE);
    }

    @Test
    void aDayCountsOnceHoweverManyCheckInTogether() {
        assertThat(streakOf(user)).isZero();
        List<Person> others = town.newBuyers(50);

        var everyoneTwice = Stream.of(List.of(user), others, List.of(user), others)
                .flatMap(List::stream)
                .toList();
        assertThat(AtOnce.each(everyoneTwice, CheckInIT::checkIn)).allMatch(Reply::success);

        assertThat(AtOnce.each(everyoneTwice, CheckInIT::streakOf)).containsOnly(1);
        assertThat(cluster.sql("SELECT day FROM linli_user.check_in WHERE user_id = " + user.id()))
                .isEqualToIgnoringWhitespace(today.toString());
    }

    @Test
    void usersWhoAskTogetherEachGetTheirOwnStreakAcrossMonthsAndYears() {
        List<Person> people = town.newBuyers(4);
        List<Integer> streaks = List.of(1, 3, 40, 800);
        for (int i = 0; i < people.size(); i++) {
            LocalDate first = today.minusDays(streaks.get(i) - 1);
            remember(people.get(i), Stream.concat(Stream.of(first.minusDays(2)), first.datesUntil(today)));
            checkIn(people.get(i)).data();
        }

        assertThat(AtOnce.each(people, CheckInIT::streakOf)).as("from MySQL").isEqualTo(streaks);
        assertThat(AtOnce.each(people, CheckInIT::streakOf)).as("from Redis").isEqualTo(streaks);
    }

    @Test
    void aCheckInAfterRedisLostTheBitmapDoesNotHideEarlierDays() {
        remember(user, today.minusDays(2).datesUntil(today));
        String key = "check-in:" + user.id() + ":" + today.getYear();
        assertThat(streakOf(user)).isZero();

        assertThat(cluster.redis("del", key)).isEqualToIgnoringWhitespace("1");
        checkIn(user).data();

        assertThat(streakOf(user)).isEqualTo(3);
        assertThat(cluster.redis("getbit", key, "" + today.getDayOfYear())).isEqualToIgnoringWhitespace("1");
        assertThat(Long.parseLong(cluster.redis("ttl", key).strip())).isPositive();
    }

    @Test
    void theCalendarListsOneMonthsDays() {
        remember(
                user,
                Stream.of("2024-01-31", "2024-02-01", "2024-02-29", "2024-12-31")
                        .map(LocalDate::parse));
        checkIn(user).data();

        assertThat(calendar("?month=2024-02")).hasToString("{\"month\":\"2024-02\",\"days\":[1,29],\"total\":2}");
        assertThat(calendar("?month=2024-12").path("days")).hasToString("[31]");
        assertThat(calendar("").path("days")).hasToString("[" + today.getDayOfMonth() + "]");
        assertThat(calendar("?month=9999-01").path("days")).hasToString("[]");
        assertThat(user.api().get("/user/sign/month?month=2024-13").code()).isEqualTo("INVALID_MONTH");
    }

    /** As if the person had checked in on those days. */
    private void remember(Person person, Stream<LocalDate> days) {
        long id = person.id();
        cluster.sql(days.map(day -> "(" + id + ", '" + day + "')")
                .collect(joining(",", "INSERT INTO linli_user.check_in (user_id, day) VALUES ", "")));
    }

    private JsonNode calendar(String query) {
        return user.api().get("/user/sign/month" + query).data();
    }

    private static Reply checkIn(Person person) {
        return person.api().post("/user/sign");
    }

    private static int streakOf(Person person) {
        return person.api().get("/user/sign/count").data().asInt();
    }
}
