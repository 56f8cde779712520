package linli.voucher.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import linli.common.api.InvalidField;
import linli.common.api.Language;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStatus;
import linli.voucher.VoucherCode;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class VoucherChangeTest {
    private static final Instant NOW = Instant.parse("2026-12-01T00:00:00Z");
    private static final Instant LATER = Instant.parse("2027-06-01T00:00:00Z");
    private static final String TERMS = "'shopId':7,'title':' 代金券 ','rules':'周末可用','payValue':80,'actualValue':100";
    private static final String WINDOW =
            ",'stock':5,'beginTime':'2027-01-01T00:00:00Z','endTime':'2027-01-03T00:00:00Z'";
    private static final Voucher ORDINARY = create(TERMS, false, NOW);
    private static final Voucher SALE = create(TERMS + WINDOW, true, NOW);

    @Test
    void aNewVoucherIsListedWithFifteenMinutesToPay() {
        assertThat(SALE)
                .extracting(
                        Voucher::version, Voucher::title, Voucher::listed, Voucher::payWithinSeconds, Voucher::quota)
                .containsExactly(1, "代金券", true, 900, 5);
    }

    @Test
    void anEditChangesWhatItNamesAndTheVersion() {
        Voucher edited = edit(SALE, "'payValue':0,'status':2", NOW);

        assertThat(edited)
                .extracting(Voucher::version, Voucher::payValue, Voucher::listed)
                .containsExactly(2, 0L, false);
        assertThat(edited)
                .usingRecursiveComparison()
                .ignoringFields("version", "payValue", "listed")
                .isEqualTo(SALE);
    }

    @Test
    void aSaleClosesWhenItsVouchersCanNoLongerBeUsed() {
        Instant useBy = Instant.parse("2027-01-02T00:00:00Z");

        Voucher dated = edit(SALE, "'useBy':'" + useBy + "'", NOW);

        assertThat(dated.closedAt(useBy.minusMillis(1))).isNull();
        assertThat(dated.closedAt(useBy)).isEqualTo(VoucherCode.ENDED);
        assertThat(dated.endTime()).isEqualTo(SALE.endTime());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            true  | title            | 'title':' '
            true  | title            | 'title':'\\u200B'
            true  | title            | 'title':'\\u3164'
            true  | endTime          | 'endTime':'2027-01-01T00:00:00Z'
            true  | endTime          | 'beginTime':'2027-01-04T00:00:00Z'
            true  | endTime          | 'beginTime':'2026-01-01T00:00:00Z','endTime':'2026-02-01T00:00:00Z'
            true  | useBy            | 'useBy':'2027-01-01T00:00:00Z'
            true  | payWithinSeconds | 'payWithinSeconds':4
            true  | payWithinSeconds | 'payWithinSeconds':86401
            false | useBy            | 'useBy':'2026-11-30T00:00:00Z'
            true  | perBuyerLimit    | 'perBuyerLimit':1
            false | shopIds          | 'shopIds':[8,null]
            false | body             | 'id':1
            false | beginTime        | 'beginTime':'2027-01-01T00:00:00Z'
            false | endTime          | 'endTime':'2027-01-01T00:00:00Z'
            """)
    void anEditThatCannotApplyNamesItsField(boolean flash, String field, String edit) {
        assertInvalid(field, () -> edit(flash ? SALE : ORDINARY, edit, NOW));
    }

    @Test
    void aNewVoucherIsNeitherOverAlreadyNorHalfASale() {
        assertInvalid("endTime", () -> create(TERMS + WINDOW, true, LATER));
        assertInvalid("useBy", () -> create(TERMS + ",'useBy':'2027-01-02T00:00:00Z'", false, LATER));
        assertInvalid("type", () -> create(TERMS + ",'type':1", false, NOW));
        assertInvalid("stock", () -> create(TERMS + ",'stock':1", false, NOW));
        assertInvalid("title", () -> create(TERMS.replace(" 代金券 ", ""), false, NOW));
    }

    @Test
    void lengthsCountCharactersAndNotUtf16Units() {
        String title = "𠮷".repeat(255);
        String rules = "𠮷".repeat(1024);

        assertThat(edit(SALE, "'title':'%s','subTitle':'%1$s','rules':'%s'".formatted(title, rules), NOW))
                .extracting(Voucher::title, Voucher::subTitle, Voucher::rules)
                .containsExactly(title, title, rules);
        assertInvalid("subTitle", () -> edit(SALE, "'subTitle':'" + title + "a'", NOW));
        assertInvalid("rules", () -> edit(SALE, "'rules':'" + rules + "a'", NOW));
    }

    @Test
    void shopsDaysHoursAndPicturesAreStoredInTheirCleanForm() {
        Voucher edited = edit(
                ORDINARY,
                "'shopIds':[9,8,9],'validDays':[7,1,1],'validHours':' 9：00～14：00','images':'/blogs/a.jpg, '",
                NOW);

        assertThat(edited)
                .extracting(Voucher::namedShops, Voucher::days, Voucher::validHours, Voucher::images)
                .containsExactly(List.of(7L, 8L, 9L), List.of(1, 7), "09:00-14:00", "/imgs/blogs/a.jpg");
        assertThat(edit(edited, "'shopIds':[7],'validDays':null,'validHours':'','images':''", NOW))
                .extracting(Voucher::namedShopIds, Voucher::days, Voucher::validHours, Voucher::images)
                .containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            validDays  | 'validDays':[]
            validDays  | 'validDays':[0]
            validDays  | 'validDays':[1,8]
            validDays  | 'validDays':[null]
            validHours | 'validHours':'lunch'
            images     | 'images':'javascript:alert(1)'
            """)
    void termsThatMeanNothingAreRefused(String field, String edit) {
        assertThatThrownBy(() -> edit(ORDINARY, edit, NOW))
                .isInstanceOf(InvalidField.class)
                .hasMessageStartingWith(field + ": ");
    }

    @Test
    void aVoucherNamesFiveHundredShopsWithItsOwn() {
        var others = LongStream.range(100, 599).boxed().toList();

        assertThat(edit(ORDINARY, "'shopIds':" + others, NOW).namedShops()).hasSize(500);
        assertInvalid(
                "shopIds", () -> edit(ORDINARY, "'shopIds':" + others.toString().replace("]", ",599]"), NOW));
    }

    @Test
    void aBranchIsPromisedWhileItHasTheSameOwnerAndIsNotClosed() {
        Voucher chain = edit(ORDINARY, "'shopIds':[8,9,10]", NOW);
        var states = new HashMap<>(Map.of(
                7L, new ShopState(7, ShopStatus.OPEN, 1, 0),
                8L, new ShopState(8, ShopStatus.SUSPENDED, 1, 1),
                9L, new ShopState(9, ShopStatus.CLOSED, 1, 1),
                10L, new ShopState(10, ShopStatus.OPEN, 2, 1)));
        assertThat(Availability.of(chain, states)).isEqualTo(new Availability(false, "7,8"));

        states.put(7L, new ShopState(7, ShopStatus.SUSPENDED, 3, 1));
        assertThat(Availability.of(chain, states)).isEqualTo(new Availability(true, null));
    }

    @Test
    void aCachedVoucherWithoutTheNewerFieldsIsRead() {
        JsonNode cached = parse("""
                'id':1,'version':1,'shopId':7,'flash':false,'title':'t','payValue':1,'actualValue':2,'listed':true,
                'payWithinSeconds':900,'quota':0,'beginTime':'1970-01-01T00:00:00Z','endTime':'9999-01-01T00:00:00Z'""");

        assertThat(JsonMapper.shared().treeToValue(cached, Voucher.class))
                .extracting(Voucher::shopUnavailable, Voucher::withdrawnByAdmin, Voucher::namedShops)
                .containsExactly(false, false, List.of(7L));
    }

    @Test
    void nullClearsWhatIsOptional() {
        Voucher full = edit(SALE, "'subTitle':'周一','useBy':'2027-02-01T00:00:00Z'", NOW);

        assertThat(edit(full, "'subTitle':null,'rules':null,'useBy':null", NOW))
                .extracting(Voucher::subTitle, Voucher::rules, Voucher::useBy)
                .containsOnlyNulls();
    }

    @Test
    void aRetiredSaleStaysSoWithItsPastDatesAndOpensAgainWithNewOnes() {
        Voucher retired = SALE.withUnsold(2);

        assertThat(edit(retired, "'title':'旧券','endTime':'2027-01-03T00:00:00Z'", LATER))
                .extracting(Voucher::title, Voucher::unsold)
                .containsExactly("旧券", 2);
        assertThat(edit(retired, "'endTime':'2028-01-01T00:00:00Z'", LATER).livesInRedis())
                .isTrue();
    }

    private static void assertInvalid(String field, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOfSatisfying(InvalidField.class, it -> {
            assertThat(it.reply(Language.ENGLISH).details().get("field")).isEqualTo(field);
            assertThat(it.reply(Language.ENGLISH).errorMsg()).matches(field + ": [a-z0-9 ,]+");
        });
    }

    private static Voucher create(String fields, boolean flash, Instant now) {
        return JsonMapper.shared().treeToValue(parse(fields), VoucherForm.class).draft(flash, now);
    }

    private static Voucher edit(Voucher old, String fields, Instant now) {
        JsonNode sent = parse(fields);
        return JsonMapper.shared()
                .treeToValue(sent, VoucherChange.class)
                .applyTo(old, field -> sent.path(field).isNull(), now);
    }

    private static JsonNode parse(String fields) {
        return JsonMapper.shared().readTree("{" + fields.replace('\'', '"') + "}");
    }
}
