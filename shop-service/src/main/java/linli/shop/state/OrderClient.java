package linli.shop.state;

import linli.common.shop.ShopClosureApi;
import linli.common.shop.ShopStateApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("order-service")
interface OrderClient extends ShopStateApi, ShopClosureApi {}
