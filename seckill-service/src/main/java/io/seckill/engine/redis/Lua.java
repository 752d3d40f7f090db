package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * A file under {@code lua/}, with its preludes put before it. A script of a shard runs only if that is ready, and else
 * answers {@code NOT_READY}, unless its factory says otherwise.
 */
public final class Lua {
    private static final List<String> BUYING =
            List.of("prelude", "campaign-prelude", "limits-prelude", "price-prelude", "buying-prelude");
    private static final List<String> LINE = Stream.concat(
                    BUYING.stream(),
                    Stream.of("poll-prelude", "choice-prelude", "line-prelude", "position-prelude", "raffle-prelude"))
            .toList();
    private static final String IF_READY = "if not once(ready) then return {'NOT_READY'} end ";

    final RedisScript<List<String>> source;

    /** The form that takes several calls at once; see {@code together.lua}. */
    final RedisScript<List<String>> together;

    @SuppressWarnings("unchecked")
    private Lua(List<String> preludeFiles, String body) {
        String preludes = preludeFiles.stream().map(Lua::read).collect(Collectors.joining());
        Class<List<String>> type = (Class<List<String>>) (Class<?>) List.class;
        this.source = RedisScript.of(preludes + body, type);
        this.together = RedisScript.of(
                "local calls = cjson.decode(ARGV[1]) local ARGV = calls[1] " + preludes + "local function step() "
                        + body + "end\n" + read("together"),
                type);
    }

    public static Lua alone(String name) {
        return new Lua(List.of(), read(name));
    }

    public static Lua ofCampaign(String name) {
        return new Lua(List.of("campaign-prelude"), read(name));
    }

    public static Lua ofShard(String name) {
        return new Lua(List.of("prelude"), IF_READY + read(name));
    }

    /** For a script that changes what buyers hold. */
    public static Lua ofBuying(String name) {
        return new Lua(BUYING, IF_READY + read(name));
    }

    public static Lua ofLine(String name) {
        return new Lua(LINE, IF_READY + read(name));
    }

    /** For {@link RedisStore#runOnLine}. */
    public static Lua ofLiveLine(String name) {
        return new Lua(LINE, "local function decide() " + IF_READY + read(name) + "end\n" + read("check-changes"));
    }

    /** It runs only while the shard carries its generation's stamp. */
    public static Lua ofLoad(String name) {
        return new Lua(LINE, "if not stamped() then return {'SUPERSEDED'} end " + read(name));
    }

    /** It runs in whatever state the shard is. */
    public static Lua unguarded(String name) {
        return new Lua(LINE, read(name));
    }

    private static String read(String name) {
        try {
            return new ClassPathResource("lua/" + name + ".lua").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
