package linli.common.sale;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by order-service: what MySQL has committed for a sale. */
public interface LedgerApi {
    int MAX_PAGE = 5000;
    int MAX_RECOUNTED = 10_000;

    record Taken(long voucherId, int units) {}

    /** {@code taken} is the ledger's figure; the other two are counted from the orders in the same snapshot. */
    record Count(int taken, int liveOrders, int buyers) {}

    /** A lower quota for a version of a sale's terms. {@code inFlight} claims have been granted, and may not be judged yet. */
    record Reduction(int version, int quota, int inFlight) {}

    /**
     * False, and nothing changes, if the quota does not cover the live orders and the claims in flight, or if the ledger
     * has a newer version. It is safe to repeat, and claims of a newer version replace it.
     */
    @PostMapping("/internal/ledger/{voucherId}/lower-quota")
    boolean lowerQuota(@PathVariable("voucherId") long voucherId, @RequestBody Reduction reduction);

    /** Cheap: one ledger row a sale. Sales without orders may be left out. */
    @GetMapping("/internal/ledger/taken")
    List<Taken> taken(@RequestParam("ids") List<Long> voucherIds);

    /** Reads every live order of the sale, so only an admin or a schedule may cause it. */
    @GetMapping("/internal/ledger/{voucherId}/count")
    Count count(@PathVariable("voucherId") long voucherId);

    /** The same, except that above {@link #MAX_RECOUNTED} units taken all three figures are the ledger's. */
    @GetMapping("/internal/ledger/{voucherId}/bounded-count")
    Count boundedCount(@PathVariable("voucherId") long voucherId);

    /** Up to {@link #MAX_PAGE} live orders, by buyer. */
    @GetMapping("/internal/ledger/{voucherId}/live")
    List<Claim> liveOrders(@PathVariable("voucherId") long voucherId, @RequestParam("afterBuyer") long afterBuyer);

    /** Those of the claims that have no live order. */
    @PostMapping("/internal/ledger/{voucherId}/released")
    List<Released> releasedAmong(@PathVariable("voucherId") long voucherId, @RequestBody List<Claim> claims);

    /** The same for claims on any sales, with nothing more about them. */
    @PostMapping("/internal/ledger/not-live")
    List<Claim> notLive(@RequestBody List<Claim> claims);

    /** Up to {@link #MAX_PAGE} buyers who may not buy in this sale again, in order. */
    @GetMapping("/internal/ledger/{voucherId}/barred")
    List<Long> barred(@PathVariable("voucherId") long voucherId, @RequestParam("afterBuyer") long afterBuyer);
}
