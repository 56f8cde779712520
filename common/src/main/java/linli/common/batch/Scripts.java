package linli.common.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** The Lua scripts under {@code lua/} on the class path. */
public final class Scripts {
    private Scripts() {}

    /** It is read once: given the resource itself, Spring would look at the file on every call. */
    public static <T> RedisScript<T> load(String name, Class<T> reply) {
        try {
            var source = new ClassPathResource("lua/" + name + ".lua").getContentAsString(StandardCharsets.UTF_8);
            return RedisScript.of(source, reply);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One that replies with a list of strings. */
    @SuppressWarnings("unchecked")
    public static RedisScript<List<String>> listing(String name) {
        return load(name, (Class<List<String>>) (Class<?>) List.class);
    }
}
