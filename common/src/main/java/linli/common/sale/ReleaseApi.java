package linli.common.sale;

import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Served by voucher-service. */
public interface ReleaseApi {

    /** The same as {@link Released#TOPIC}, but done when it returns. */
    @PostMapping("/internal/releases")
    void release(@RequestBody List<Released> released);
}
