package linli.user.profile;

import linli.common.follow.FollowApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("feed-service")
interface FollowClient extends FollowApi {}
