package linli.voucher.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Language;
import linli.common.api.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class VoucherFormTest {
    private static final String TERMS = "'shopId':7,'title':' 代金券 ','rules':'周末可用','payValue':80,'actualValue':100";
    private static final Voucher ORDINARY = form(TERMS).applyTo(Voucher.blank(7, false));
    private static final Voucher SALE = form(TERMS
                    + ",'stock':5,'beginTime':'2027-01-01T00:00:00Z','endTime':'2027-01-03T00:00:00Z'")
            .applyTo(Voucher.blank(7, true));

    @Test
    void aNewVoucherIsListedWithFifteenMinutesToPay() {
        assertThat(SALE)
                .extracting(
                        Voucher::version, Voucher::title, Voucher::listed, Voucher::payWithinSeconds, Voucher::quota)
                .containsExactly(1, "代金券", true, 900, 5);
    }

    @Test
    void anEditChangesWhatItNamesAndTheVersion() {
        Voucher edited = form("'shopId':7,'payValue':0,'status':2").applyTo(SALE);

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
        Voucher dated = form("'useBy':'" + useBy + "'").applyTo(SALE);

        assertThat(dated.closedAt(useBy.minusMillis(1))).isNull();
        assertThat(dated.closedAt(useBy)).isEqualTo(Code.ENDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            true  | title     | 'title':' '
            true  | shopId    | 'shopId':8
            true  | stock     | 'stock':6
            true  | endTime   | 'endTime':'2027-01-01T00:00:00Z'
            true  | endTime   | 'beginTime':'2027-01-04T00:00:00Z'
            true  | useBy     | 'useBy':'2027-01-01T00:00:00Z'
            false | type      | 'type':1,'payValue':1
            false | body      | 'id':1
            false | stock     | 'stock':1
            false | beginTime | 'beginTime':'2027-01-01T00:00:00Z'
            false | endTime   | 'endTime':'2027-01-01T00:00:00Z'
            """)
    void anEditThatCannotApplyNamesItsField(boolean flash, String field, String edit) {
        assertThatThrownBy(() -> form(edit).applyTo(flash ? SALE : ORDINARY))
                .isInstanceOfSatisfying(
                        InvalidField.class,
                        it -> assertThat(it.reply(Language.ENGLISH).field()).isEqualTo(field));
    }

    @Test
    void aRetiredSaleCanBeRenamedAndNotReopened() {
        var retired = new Voucher(
                1, 1, 7, true, "券", null, null, 80, 100, true, 900, null, 5, SALE.beginTime(), SALE.endTime(), 2);

        assertThat(form("'title':'旧券'").applyTo(retired).title()).isEqualTo("旧券");
        assertThatThrownBy(() -> form("'endTime':'2028-01-01T00:00:00Z'").applyTo(retired))
                .isInstanceOfSatisfying(
                        Refusal.class, it -> assertThat(it.code()).isEqualTo(Code.ENDED));
    }

    private static VoucherForm form(String fields) {
        return JsonMapper.shared().readValue("{" + fields.replace('\'', '"') + "}", VoucherForm.class);
    }
}
