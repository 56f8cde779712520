package linli.feed.remote;

import linli.common.picture.PictureUseApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("voucher-service")
public interface VoucherClient extends PictureUseApi {}
