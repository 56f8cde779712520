package linli.order.book;

import linli.common.sale.StockroomApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient(name = "voucher-service", contextId = "stockroom")
interface StockroomClient extends StockroomApi {}
