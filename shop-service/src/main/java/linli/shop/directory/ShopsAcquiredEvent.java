package linli.shop.directory;

import java.util.List;

/** These users have each come to own an open shop. Its listeners run in that transaction, under the revision's lock. */
public record ShopsAcquiredEvent(List<Long> ownerIds) {}
