package linli.feed.neighbours;

import linli.common.user.UserApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("user-service")
interface UserClient extends UserApi {}
