package linli.voucher.stock;

import linli.common.sale.LedgerApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("order-service")
public interface LedgerClient extends LedgerApi {}
