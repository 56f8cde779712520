package linli.shop.state;

import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("order-service")
interface OrderClient extends OrderServiceApi {}
