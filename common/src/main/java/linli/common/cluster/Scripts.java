package linli.common.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** Loads Lua scripts. */
public final class Scripts {

    private Scripts() {}

    /** From {@code lua/<name>.lua}. It is read once: given the resource, Spring would look at the file on every call. */
    public static <T> RedisScript<T> load(String name, Class<T> reply) {
        try {
            var source = new ClassPathResource("lua/" + name + ".lua").getContentAsString(StandardCharsets.UTF_8);
            return RedisScript.of(source, reply);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
