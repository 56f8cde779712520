package linli.order.book;

import linli.common.sale.VoucherApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("voucher-service")
interface VoucherClient extends VoucherApi {}
