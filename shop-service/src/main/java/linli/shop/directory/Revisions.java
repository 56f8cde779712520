package linli.shop.directory;

import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** The numbers by which the indexes follow the shop table. A transaction that writes shops calls both methods. */
@Component
public class Revisions {
    private final ShopMapper mapper;
    private final Shops shops;
    private final ApplicationEventPublisher events;

    Revisions(ShopMapper mapper, Shops shops, ApplicationEventPublisher events) {
        this.mapper = mapper;
        this.shops = shops;
        this.events = events;
    }

    /** Keeps other writers waiting until the commit, and returns the latest revision. Call it before locking any shop. */
    public long lock() {
        return mapper.lockRevision();
    }

    /** Records that these shops have taken the revisions up to {@code latest}, and tells the cache and the indexes. */
    public void advance(long latest, List<Long> shopIds) {
        mapper.setRevision(latest);
        shops.invalidate(shopIds);
        events.publishEvent(new ShopsWrittenEvent(latest));
    }
}
