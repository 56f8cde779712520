package linli.user.account;

import java.util.List;
import linli.common.picture.PictureTables;
import linli.common.picture.PictureUseApi;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.RestController;

/** Tells feed-service which uploads are avatars or applications' licences. */
@RestController
class PictureUseController implements PictureUseApi {
    private final PictureTables tables;

    PictureUseController(JdbcTemplate jdbc) {
        this.tables = new PictureTables(jdbc, "user", "merchant_application");
    }

    @Override
    public List<String> shownAmong(List<String> files) {
        return tables.shownAmong(files);
    }
}
