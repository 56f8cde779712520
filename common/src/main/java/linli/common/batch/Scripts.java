package linli.common.batch;

import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** The Lua scripts under {@code lua/} on the class path. */
public final class Scripts {
    private Scripts() {}

    /** One that replies with a list of strings. */
    @SuppressWarnings("unchecked")
    public static RedisScript<List<String>> listing(String name) {
        return RedisScript.of(
                new ClassPathResource("lua/" + name + ".lua"), (Class<List<String>>) (Class<?>) List.class);
    }
}
