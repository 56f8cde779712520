package linli.order.ledger;

import linli.common.sale.ReleaseApi;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient(name = "voucher-service", contextId = "releases")
interface ReleaseClient extends ReleaseApi {}
