package linli.feed.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import linli.common.picture.PictureTables;
import linli.common.picture.PictureUseApi;
import linli.feed.remote.ShopClient;
import linli.feed.remote.UserClient;
import linli.feed.remote.VoucherClient;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Asks everything that can show a picture: posts here, shops and their types, vouchers, and avatars. */
@Component
class PictureUses {

    private final List<PictureUseApi> sources;

    PictureUses(JdbcTemplate jdbc, ShopClient shops, UserClient users, VoucherClient vouchers) {
        this.sources = List.of(new PictureTables(jdbc, "post")::shownAmong, shops, users, vouchers);
    }

    /**
     * The pictures that nothing shows and no save holds. It fails if any source fails. The answer stays true until the
     * row's version changes: when the row was read, every save had either committed, or held the picture, or not begun.
     */
    List<PictureMapper.Row> unusedAmong(List<PictureMapper.Row> rows) {
        var unused = new ArrayList<>(rows);
        unused.removeIf(PictureMapper.Row::held);
        for (var source : sources) {
            if (!unused.isEmpty()) {
                var shown = Set.copyOf(source.shownAmong(
                        unused.stream().map(row -> row.name().file()).toList()));
                unused.removeIf(row -> shown.contains(row.name().file()));
            }
        }
        return unused;
    }
}
