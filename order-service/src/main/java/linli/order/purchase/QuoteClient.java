package linli.order.purchase;

import linli.common.sale.QuoteApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient(name = "voucher-service", contextId = "quotes")
interface QuoteClient extends QuoteApi {}
