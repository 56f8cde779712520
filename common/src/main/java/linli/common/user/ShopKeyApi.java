package linli.common.user;

import java.util.List;
import java.util.Map;
import linli.common.api.Caller;
import linli.common.api.Sessions;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Served by user-service, for the gateway. */
public interface ShopKeyApi {

    /** Every key starts with this, so that the gateway, or a scanner for leaked secrets, can tell it from a token. */
    String KEY_PREFIX = "linli_key_";

    String PATH = "/internal/keys/callers";

    /** Takes the {@link Sessions#hashOf hashes} of keys, and maps those that are valid to {@link Caller#format()}. */
    @PostMapping(PATH)
    Map<String, String> callers(@RequestBody List<String> keyHashes);
}
