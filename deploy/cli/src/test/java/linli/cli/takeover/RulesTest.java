package linli.cli.takeover;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What becomes of the untidy rows of a database that has been lived in. */
@ExtendWith(Scratch.Shared.class)
class RulesTest {
    private static Scratch scratch;

    @BeforeAll
    static void check(Scratch shared) throws Exception {
        scratch = shared;
        var stage = scratch.load(Scratch.resource("tables.sql") + Scratch.resource("untidy-rows.sql"));
        stage.sql().execute("INSERT INTO admin_phone VALUES ('13900000005')");
        stage.check();
        scratch.report().rowsOf(stage);
    }

    @Test
    void aUserIsKeptWithoutWhatCannotBeUsed() throws Exception {
        assertThat(scratch.rows("SELECT id, phone, LEFT(password_hash, 15), nick_name, icon FROM user"))
                .containsExactly(
                        "1|13900000001|{bcrypt}$2a$10$|小满|/imgs/icons/a.jpg",
                        "2|13900000002|null|user_2|",
                        "3|null|null|" + "🍜".repeat(32) + "|",
                        "4|null|null|阿青|",
                        "5|null|null|站长|");
        assertThat(reportOn("tb_user"))
                .containsExactly(
                        "changed: tb_user id=2: its password is not bcrypt, so its owner logs in by SMS;"
                                + " its icon is not the address of a picture, and was dropped",
                        "changed: tb_user id=3: its nick_name was cut to 32 characters;"
                                + " its phone is not a mainland mobile number, so nobody can log in to it",
                        "changed: tb_user id=4: it has no create_time, so it dates from 1970;"
                                + " its phone belongs to user 1, so nobody can log in to it",
                        "changed: tb_user id=5: its phone belongs to an admin of Linli, so nobody can log in to it",
                        "skipped: tb_user id=9000000000: its id is not between 1 and 8999999999");
    }

    @Test
    void followsAreKeptOnceAndCountedAboveTheirBaseline() throws Exception {
        assertThat(scratch.rows("SELECT follower_id, followee_id, revision FROM follow"))
                .containsExactlyInAnyOrder("1|3|1", "1|2|2", "2|3|1");
        assertThat(scratch.rows("SELECT user_id, fans, followees, follow_revision, pulled FROM person"))
                .containsExactlyInAnyOrder("1|0|2|2|0", "2|5000|1|1|1", "3|2|0|0|0");
        assertThat(scratch.rows("SELECT user_id, city, birthday, fans, followee FROM user_profile"))
                .containsExactlyInAnyOrder("1||null|0|2", "2|杭州|null|5000|1", "3||null|2|0");
        assertThat(reportOn("tb_follow"))
                .containsExactlyInAnyOrder(
                        "skipped: tb_follow user_id=1 follow_user_id=2: it repeats an earlier row",
                        "skipped: tb_follow user_id=1 follow_user_id=1: nobody follows themselves",
                        "skipped: tb_follow user_id=1 follow_user_id=99: there is no such user to follow");
        assertThat(reportOn("tb_user_info")).containsExactly("skipped: tb_user_info user_id=99: there is no such user");
    }

    @Test
    void aShopNeedsAPlaceOnTheMapAndGetsAType() throws Exception {
        assertThat(scratch.rows("SELECT id, type_id, score FROM shop")).containsExactly("1|1|47", "2|77|50");
        assertThat(scratch.rows("SELECT id, name FROM shop_type")).containsExactlyInAnyOrder("1|小吃", "77|类型 77");
        assertThat(reportOn("tb_shop"))
                .containsExactly(
                        "changed: tb_shop id=2: its score was 99 and became 50; there is no type 77, so one was made for it",
                        "skipped: tb_shop id=3: longitude 30.3 and latitude 120.1 are off the map",
                        "skipped: tb_shop id=3000000000: its id is not between 1 and 2000000000");
    }

    @Test
    void aSaleIsWhatHasStockAndOneWithoutAnEndDoesNotSell() throws Exception {
        assertThat(scratch.rows("SELECT id, flash, listed, quota, begin_time, end_time FROM voucher"))
                .containsExactly(
                        "1|0|1|0|1970-01-01 00:00:00|9999-01-01 00:00:00",
                        "2|1|1|10|2022-02-01 02:00:00|2037-02-01 02:00:00",
                        "3|1|0|0|2022-01-01 00:00:00|9999-01-01 00:00:00",
                        "4|0|0|0|1970-01-01 00:00:00|9999-01-01 00:00:00");
        assertThat(reportOn("tb_voucher"))
                .containsExactly(
                        "changed: tb_voucher id=3: it is a flash sale without an end, so it was withdrawn",
                        "skipped: tb_voucher id=5: there is no shop 3",
                        "skipped: tb_voucher id=6: its value is not between 1 and 100000000 fen");
        assertThat(reportOn("tb_seckill_voucher"))
                .containsExactly(
                        "changed: tb_seckill_voucher voucher_id=3: its stock was -2 and became 0",
                        "skipped: tb_seckill_voucher voucher_id=5: there is no such voucher");
    }

    @Test
    void everyOrderIsKeptAndEachBuyerHoldsOneUnit() throws Exception {
        assertThat(scratch.rows("SELECT id, user_id, flash, status FROM voucher_order ORDER BY id"))
                .containsExactly(
                        "11|1|0|UNPAID",
                        "12|1|1|REDEEMED",
                        "13|2|1|CANCELLED",
                        "14|2|1|UNPAID",
                        "15|99|1|UNPAID",
                        "16|1|0|PAID",
                        "17|1|0|UNPAID");
        assertThat(scratch.rows("SELECT voucher_id, quota, taken FROM sale_ledger"))
                .containsExactly("2|10|3");
        assertThat(scratch.rows("SELECT order_id, step, at FROM order_history"))
                .containsExactly("12|PAY_BY_WECHAT|2022-02-01 03:00:00", "12|REDEEM|2022-02-02 03:00:00");
        assertThat(reportOn("tb_voucher_order"))
                .containsExactlyInAnyOrder(
                        "changed: tb_voucher_order id=11: its buyer also has order 12, so it stands outside the stock",
                        "changed: tb_voucher_order id=15: there is no user 99, so only its merchant sees it",
                        "changed: tb_voucher_order id=17: its id has lost its minus sign",
                        "skipped: tb_voucher_order id=18: there is no voucher 5",
                        "skipped: tb_voucher_order id=19: its status is not between 1 and 6");
    }

    @Test
    void postsOutliveTheirAuthorsAndKeepTheirCounts() throws Exception {
        assertThat(scratch.rows("SELECT id, shop_id, user_id, liked, comments FROM post"))
                .containsExactly("1|1|1|7|104", "2|0|99|0|1", "3|1|0|0|0");
        assertThat(scratch.rows("SELECT id, parent_id, answer_id, answer_user_id, replies FROM comment"))
                .containsExactly(
                        "1|0|null|null|2", "2|1|null|null|0", "3|1|2|2|0", "5|0|null|null|0", "6|0|null|null|0");
        assertThat(reportOn("tb_blog_comments"))
                .containsExactly(
                        "skipped: tb_blog_comments id=4: it was hidden",
                        "changed: tb_blog_comments id=5: its post has no top-level comment 4, so it became one",
                        "skipped: tb_blog_comments id=7: there is no post 50");
    }

    @Test
    void theTotalsAddUp() {
        assertThat(scratch.printed())
                .map(line -> line.replaceAll(" +", " "))
                .contains(
                        " read taken changed skipped",
                        "tb_user 6 5 4 1",
                        "tb_voucher_order 9 7 3 2",
                        "tb_blog 3 3 2 0");
    }

    private static List<String> reportOn(String table) {
        return scratch.printed().stream()
                .filter(line -> line.contains(": " + table + " "))
                .toList();
    }
}
