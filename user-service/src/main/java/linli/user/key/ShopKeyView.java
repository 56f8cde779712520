package linli.user.key;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;

/** A key in its shop's list. */
@Schema(name = "ShopKey")
record ShopKeyView(long id, String name, String prefix, Instant createTime) {}
