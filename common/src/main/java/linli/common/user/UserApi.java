package linli.common.user;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by user-service. */
public interface UserApi {

    /** Those of the ids that are users. */
    @GetMapping("/internal/users/existing")
    List<Long> existing(@RequestParam("ids") List<Long> userIds);
}
