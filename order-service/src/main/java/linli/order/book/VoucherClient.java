package linli.order.book;

import linli.common.sale.QuoteApi;
import linli.common.sale.ReleaseApi;
import linli.common.sale.VoucherApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("voucher-service")
public interface VoucherClient extends VoucherApi, QuoteApi, ReleaseApi {}
