package linli.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DemoTest {

    @Test
    void aSaleIsExactOnlyIfItsStockWasWonAndEveryoneElseHeardSoldOut() {
        assertThat(isExact(Map.of("ORDERED", 2L, "ORDER_PENDING", 1L, "SOLD_OUT", 7L)))
                .isTrue();
        assertThat(isExact(Map.of("ORDERED", 4L, "SOLD_OUT", 6L))).isFalse();
        assertThat(isExact(Map.of("ORDERED", 2L, "SOLD_OUT", 8L))).isFalse();
        assertThat(isExact(Map.of("ORDERED", 3L, "SOLD_OUT", 6L, "NO_ANSWER", 1L)))
                .isFalse();
    }

    @Test
    void awayFromATerminalProgressIsFourPlainLines() {
        var out = new ByteArrayOutputStream();
        var bar = new ProgressBar(new PrintStream(out, true, UTF_8), false, 5_000);

        for (int i = 0; i < 5_000; i++) {
            bar.advance();
        }

        assertThat(out.toString(UTF_8)).hasLineCount(4).doesNotContain("\r").endsWith("#] 5,000/5,000\n");
    }

    @Test
    void everySampleVoucherIsWorthMoreThanItCosts() {
        assertThat(DemoData.listings())
                .flatExtracting(DemoData.Listing::sales)
                .isNotEmpty()
                .allSatisfy(sale -> assertThat(sale.payValue()).isLessThan(sale.actualValue()));
    }

    @Test
    void theDistrictHasEveryTypeAndEveryPictureExists() {
        var shops = DemoData.listings().stream().map(DemoData.Listing::shop).toList();

        assertThat(shops).extracting(shop -> shop.get("typeId")).containsOnly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(shops)
                .flatMap(shop -> List.of(shop.get("images").toString().split(",")))
                .allSatisfy(path -> assertThat(Path.of("../../gateway/src/main/resources/static" + path))
                        .exists());
    }

    /** No subscriber's number starts with a zero. */
    @Test
    void everyShopHasAPhoneNumberOfItsOwnThatNobodyCanHave() {
        assertThat(DemoData.listings())
                .map(listing -> String.valueOf(listing.shop().get("phone")))
                .doesNotHaveDuplicates()
                .allMatch(phone -> phone.startsWith("0571-0000 "));
    }

    @Test
    void everyPostIsAboutAShopOfTheDistrictAndItsPicturesExist() {
        var shops = DemoData.listings().stream().map(DemoData.Listing::name).toList();

        assertThat(DemoPosts.posts())
                .extracting(DemoPosts.Post::shop)
                .isNotEmpty()
                .isSubsetOf(shops);
        assertThat(DemoPosts.posts())
                .flatMap(post -> List.of(post.images().split(",")))
                .allSatisfy(path -> assertThat(Path.of("../../gateway/src/main/resources/static" + path))
                        .exists());
    }

    private static boolean isExact(Map<String, Long> answers) {
        return new Rush.Tally(answers, Duration.ZERO).isExact(10, 3);
    }
}
