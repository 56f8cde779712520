package linli.shop.directory;

import static org.assertj.core.api.Assertions.assertThat;

import linli.common.api.Caller;
import linli.common.shop.ShopApi;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShopAccessTest {
    private static final OwnedShop SHOP_OF_7 = new OwnedShop(7, ShopFormTest.SHOP);

    @ParameterizedTest
    @CsvSource({
        "7:MERCHANT, MANAGER, NO_SUCH_SHOP",
        "8:MERCHANT, NONE, NO_SUCH_SHOP",
        "8:ADMIN, MANAGER, NO_SUCH_SHOP",
        "7:USER, NONE, NONE",
        "key:7:1:7, KEY, NONE",
        "key:7:2:7, NONE, NONE",
        "key:7:1:8, NONE, NONE"
    })
    void theOwningMerchantAndAdminsManageAShopAndAKeyNeedsBothTheShopAndItsOwner(
            String caller, ShopApi.Relation toTheShop, ShopApi.Relation toAMissingShop) {
        assertThat(ShopAccess.of(Caller.parse(caller), SHOP_OF_7)).isEqualTo(toTheShop);
        assertThat(ShopAccess.of(Caller.parse(caller), null)).isEqualTo(toAMissingShop);
    }
}
