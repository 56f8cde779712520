package linli.voucher.catalog;

import java.util.List;
import linli.common.picture.PictureTables;
import linli.common.picture.PictureUseApi;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.RestController;

/** Tells feed-service which uploads are the pictures of vouchers. */
@RestController
class PictureUseController implements PictureUseApi {
    private final PictureTables tables;

    PictureUseController(JdbcTemplate jdbc) {
        this.tables = new PictureTables(jdbc, "voucher");
    }

    @Override
    public List<String> shownAmong(List<String> files) {
        return tables.shownAmong(files);
    }
}
