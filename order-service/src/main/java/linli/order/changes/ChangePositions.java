package linli.order.changes;

import java.util.ArrayList;
import linli.common.sql.SqlIdList;
import linli.order.changes.ChangeFeedMapper.Bounds;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Numbers a shop's committed changes 1, 2, 3 and so on. It runs when the feed is read, so an unread feed costs nothing. */
@Component
class ChangePositions {
    /** A row has at least one change, so this fills the largest page. */
    static final int ROWS_AT_ONCE = ChangeFeed.LARGEST_PAGE;

    private final ChangeFeedMapper mapper;

    ChangePositions(ChangeFeedMapper mapper) {
        this.mapper = mapper;
    }

    /** Locks the shop's feed against all instances until the transaction ends, and numbers its oldest new rows. */
    @Transactional(propagation = Propagation.MANDATORY)
    Bounds lockAndNumber(long shopId) {
        mapper.lock(shopId);
        var bounds = mapper.bounds(shopId);
        long last = bounds.lastPosition();
        var positions = new ArrayList<long[]>();
        for (var row : mapper.unnumbered(shopId, ROWS_AT_ONCE)) {
            last += row.orders();
            positions.add(new long[] {row.id(), last});
        }
        if (!positions.isEmpty()) {
            mapper.setPositions(SqlIdList.rows(positions, columns -> columns));
            mapper.setLastPosition(shopId, last);
        }
        return new Bounds(bounds.lastDeleted(), last);
    }
}
