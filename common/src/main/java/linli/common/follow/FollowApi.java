package linli.common.follow;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by feed-service. */
public interface FollowApi {

    /** As committed. Those who have never followed nor been followed are left out. */
    @GetMapping("/internal/follows/counts")
    List<FollowCounts> counts(@RequestParam("ids") List<Long> userIds);
}
