package io.seckill.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** A file under {@code lua/}, with the prelude put before it. */
public final class Script {
    private final RedisScript<List<String>> source;

    @SuppressWarnings("unchecked")
    public Script(String name) {
        this.source = RedisScript.of(read("prelude") + read(name), (Class<List<String>>) (Class<?>) List.class);
    }

    RedisScript<List<String>> source() {
        return source;
    }

    private static String read(String name) {
        try {
            return new ClassPathResource("lua/" + name + ".lua").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
