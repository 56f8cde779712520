package linli.shop.nearby;

import java.util.HashMap;
import java.util.Map;
import linli.shop.listing.Index;
import linli.shop.listing.Listing;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.stereotype.Component;

/** Each type's shops in this process, by position and by id. */
@Component
class TypeIndex implements Index {
    private record OfType(Quadtree tree, RoaringBitmap ids) {
        OfType() {
            this(new Quadtree(), new RoaringBitmap());
        }
    }

    private final Map<Long, OfType> byType = new HashMap<>();
    private final OfType none = new OfType();

    Quadtree tree(long typeId) {
        return byType.getOrDefault(typeId, none).tree();
    }

    RoaringBitmap ids(long typeId) {
        return byType.getOrDefault(typeId, none).ids();
    }

    @Override
    public void add(Listing listing) {
        var shops = byType.computeIfAbsent(listing.typeId(), _ -> new OfType());
        shops.tree().add(listing);
        shops.ids().add(listing.id());
    }

    @Override
    public void remove(Listing listing) {
        tree(listing.typeId()).remove(listing);
        ids(listing.typeId()).remove(listing.id());
    }
}
