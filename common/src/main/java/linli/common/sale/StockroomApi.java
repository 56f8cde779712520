package linli.common.sale;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Served by voucher-service. */
public interface StockroomApi {
    /** Every voucher that the shop has ever offered. */
    @GetMapping("/internal/shops/{shopId}/vouchers")
    List<Long> voucherIdsOf(@PathVariable("shopId") long shopId);
}
