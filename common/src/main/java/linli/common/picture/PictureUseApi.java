package linli.common.picture;

import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Served by shop-service, user-service and voucher-service. */
public interface PictureUseApi {

    /** Those of the {@link PictureFiles files} that a committed row shows. It changes nothing. */
    @PostMapping("/internal/pictures/shown")
    List<String> shownAmong(@RequestBody List<String> files);
}
