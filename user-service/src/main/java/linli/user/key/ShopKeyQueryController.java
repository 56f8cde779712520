package linli.user.key;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import linli.common.api.Caller;
import linli.common.user.ShopKeyApi;
import org.springframework.web.bind.annotation.RestController;

/** Tells the gateway whose keys it has been shown. */
@RestController
class ShopKeyQueryController implements ShopKeyApi {
    private final ShopKeyMapper keys;

    ShopKeyQueryController(ShopKeyMapper keys) {
        this.keys = keys;
    }

    @Override
    public Map<String, String> callers(List<String> keyHashes) {
        if (keyHashes.isEmpty()) {
            return Map.of();
        }
        return keys.withHashes(keyHashes).stream()
                .collect(toMap(
                        ShopKeyMapper.Grant::keyHash,
                        key -> Caller.ofKey(key.id(), key.shopId(), key.ownerId())
                                .format()));
    }
}
