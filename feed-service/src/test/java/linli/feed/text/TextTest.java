package linli.feed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.api.InvalidField;
import linli.common.picture.PictureList;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final List<String> PIECES = List.of(
            "<",
            ">",
            "/",
            "&",
            ";",
            "\"",
            "=",
            " ",
            "\n",
            "\r\n",
            "br",
            "b",
            "p",
            "script",
            "svg",
            "textarea",
            "!--",
            "<br>",
            "<br/>",
            "<p>",
            "</p>",
            "&lt;",
            "&amp;",
            "#60",
            "好",
            "😀",
            "50");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A&W 人均<50 😀                        | A&amp;W 人均&lt;50 😀
            one<br>two<BR />three                 | one<br/>two<br/>three
            <p>one</p><p>two</p>                  | one<br/>two
            a<b and the rest                      | a&lt;b and the rest
            价格<A店，口味>B店                    | 价格&lt;A店，口味&gt;B店
            推荐<Tony老师>和<Kevin>               | 推荐&lt;Tony老师&gt;和&lt;Kevin&gt;
            '　　正文<x-y onclick=go()><!-- -->'  | '　　正文'
            ?a=1&copy=2                           | ?a=1&amp;copy=2
            <b onclick="go()">bold</b>            | bold
            hi<script>go()</script><img src=x>    | hi
            &lt;script&gt;                        | &lt;script&gt;
            """)
    void contentKeepsItsTextAndItsLineBreaks(String typed, String html) {
        assertThat(Content.typed(typed, 100)).isEqualTo(html);
    }

    @Test
    void aTypedLineBreakCountsOnce() {
        assertThat(Content.typed("a\nb\r\n\r\nc<br/>\r\nd", 100)).isEqualTo("a<br/>b<br/><br/>c<br/>d");
    }

    @Test
    void lengthIsCountedInCharactersAsTheyAreRead() {
        assertThat(Content.typed("😀&<", 3)).isEqualTo("😀&amp;&lt;");
        assertThatThrownBy(() -> Content.typed("😀&<!", 3)).hasMessageContaining("at most 3");
    }

    @Test
    void noContentHoldsAnyTagButALineBreakAndCleaningAgainChangesNothing() {
        scrambles().forEach(typed -> {
            var html = Content.typed("好" + typed, 1000);
            assertThat(html.replace("<br/>", "")).as(typed).doesNotContain("<", ">");
            assertThat(Content.typed(html, 1000)).as(typed).isEqualTo(html);
            assertThat(Content.stored(typed).replace("<br/>", "")).as(typed).doesNotContain("<");
        });
    }

    @Test
    void aTitleIsRefusedOrReadsAsHtmlJustAsItWasTyped() {
        var accepted = scrambles()
                .map(typed -> "好" + typed)
                .filter(TextTest::isAcceptedTitle)
                .toList();

        assertThat(accepted).hasSizeGreaterThan(200).allSatisfy(title -> {
            var stored = Title.typed(title);
            assertThat(stored).isEqualTo(title.strip().replaceAll(" +", " "));
            assertThat(Jsoup.parseBodyFragment(stored).body().wholeText()).isEqualTo(stored);
        });
        assertThat(scrambles().map(Title::stored))
                .allMatch(title ->
                        Jsoup.parseBodyFragment(title).body().children().isEmpty());
    }

    @Test
    void anInvisibleCharacterHidesNoTagInATitle() {
        assertThatThrownBy(() -> Title.typed("<\u200Bb>")).isInstanceOf(InvalidField.class);
    }

    @Test
    void picturesAreTidied() {
        assertThat(PictureList.typed(" /blogs/1/2/a.jpg, https://example.com/b.png@320w ,"))
                .isEqualTo("/imgs/blogs/1/2/a.jpg,https://example.com/b.png@320w");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javascript:go()",
                "//example.com/a.png",
                "/imgs/../user/me",
                "/imgs/%2E%2e/a",
                "/imgs/a\".png",
                "/imgs/a).png"
            })
    void anUnsafeAddressIsRefused(String address) {
        assertThatThrownBy(() -> PictureList.typed("/imgs/a.png," + address)).isInstanceOf(InvalidField.class);
    }

    private static boolean isAcceptedTitle(String title) {
        try {
            Title.typed(title);
            return true;
        } catch (InvalidField refused) {
            return false;
        }
    }

    private static Stream<String> scrambles() {
        var random = new Random(5);
        return Stream.generate(() -> random.ints(random.nextInt(12), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()))
                .limit(3000);
    }
}
