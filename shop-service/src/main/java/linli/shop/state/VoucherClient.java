package linli.shop.state;

import linli.common.shop.ShopStateApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("voucher-service")
interface VoucherClient extends ShopStateApi {}
