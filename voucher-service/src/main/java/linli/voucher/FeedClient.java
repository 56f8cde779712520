package linli.voucher;

import linli.common.picture.PictureHoldApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("feed-service")
interface FeedClient extends PictureHoldApi {}
