package linli.user;

import linli.common.shop.ShopApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("shop-service")
public interface ShopClient extends ShopApi {}
