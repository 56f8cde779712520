package linli.shop.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import linli.common.api.Caller;
import linli.common.api.Role;
import linli.common.shop.ShopStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ShopFormTest {
    /** Its name has a character that the rule for names would remove. */
    static final Shop SHOP = new Shop(
            1,
            "面\u200B馆",
            1,
            "/imgs/a.png",
            "大关",
            "金华路",
            120,
            30,
            80,
            5,
            6,
            45,
            "10:00",
            "95500",
            ShopStatus.OPEN,
            Instant.EPOCH,
            Instant.EPOCH);

    private static final Caller MERCHANT = new Caller(7, Role.MERCHANT);
    private static final Caller ADMIN = new Caller(8, Role.ADMIN);
    private static final Map<String, Object> REQUIRED =
            Map.of("name", " 小  馆 ", "typeId", 1, "address", "金华路", "x", 120, "y", 30);

    @Test
    void aNewShopBelongsToItsCallerAndStartsAtZero() {
        var row = form(REQUIRED).newShop(MERCHANT);

        assertThat(row.ownerId).isEqualTo(7);
        assertThat(row.name).isEqualTo("小 馆");
        assertThat(row.images).isEmpty();
        assertThat(Arrays.asList(row.sold, row.comments, row.score)).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "typeId", "address", "x", "y"})
    void aNewShopWithoutARequiredFieldIsRefusedByName(String field) {
        var fields = new HashMap<>(REQUIRED);
        fields.remove(field);

        assertThatThrownBy(() -> form(fields).newShop(MERCHANT)).hasMessageStartingWith(field + ":");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sold", "comments", "score"})
    void onlyAnAdminChangesWhatShopsAreRankedBy(String field) {
        var form = form(Map.of(field, 49));

        assertThatThrownBy(() -> form.editOf(SHOP, MERCHANT, _ -> false)).hasMessageStartingWith(field + ":");
        assertThat(form.editOf(SHOP, ADMIN, _ -> false)).hasFieldOrPropertyWithValue(field, 49);
    }

    @Test
    void textsAndCountersThatAreSentBackAreNotWritten() {
        var row = form(Map.of("name", SHOP.name(), "images", SHOP.images(), "sold", 5, "score", 45))
                .editOf(SHOP, MERCHANT, _ -> false);

        assertThat(Arrays.asList(row.name, row.images, row.sold, row.score)).containsOnlyNulls();
    }

    @Test
    void nullClearsOnlyTheFieldsThatWereSent() {
        var row = form(Map.of()).editOf(SHOP, MERCHANT, Set.of("images", "area")::contains);

        assertThat(row.images).isEmpty();
        assertThat(List.of(row.clearsArea, row.clearsAvgPrice, row.clearsOpenHours))
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @CsvSource({
        "0571-88000000, 0571-88000000",
        "' ０５７１－８８００　００００ ', 0571-8800 0000",
        "（0571）8800—0000, (0571)8800-0000",
        "\u202A+86  138 0000 0000\u202C, +86 138 0000 0000",
        "95500, 95500",
        "' ',"
    })
    void aPhoneNumberIsCleanedAndKeepsItsGrouping(String typed, String stored) {
        var fields = new HashMap<>(REQUIRED);
        fields.put("phone", typed);

        assertThat(form(fields).newShop(MERCHANT).phone).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1234",
                "call us",
                "<b>88000000</b>",
                "88000000/88000001",
                "123456789012345678901",
                "1+2345",
                "-----"
            })
    void whatIsNotOnePhoneNumberIsRefusedByName(String typed) {
        assertThatThrownBy(() -> form(Map.of("phone", typed)).editOf(SHOP, MERCHANT, _ -> false))
                .hasMessageStartingWith("phone:");
    }

    @Test
    void aPhoneNumberIsClearedByNullOrByABlank() {
        assertThat(form(Map.of()).editOf(SHOP, MERCHANT, "phone"::equals).clearsPhone)
                .isTrue();
        assertThat(form(Map.of("phone", "")).editOf(SHOP, MERCHANT, _ -> false).clearsPhone)
                .isTrue();
        assertThat(form(Map.of()).editOf(SHOP, MERCHANT, _ -> false).clearsPhone)
                .isFalse();
    }

    @Test
    void aCachedShopWithoutAStatusIsOpen() {
        ObjectNode cached = JsonMapper.shared().valueToTree(SHOP);
        cached.remove(List.of("status", "phone"));

        assertThat(JsonMapper.shared().treeToValue(cached, Shop.class).status()).isEqualTo(ShopStatus.OPEN);
    }

    private static ShopForm form(Map<String, ?> fields) {
        return JsonMapper.shared().convertValue(fields, ShopForm.class);
    }
}
