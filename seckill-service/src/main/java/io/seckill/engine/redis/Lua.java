package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** A file under {@code lua/}, with its preludes put before it. */
public final class Lua {
    private static final List<String> BUYING =
            List.of("prelude", "campaign-prelude", "limits-prelude", "buying-prelude");
    private static final List<String> LINE = after(BUYING, "poll-prelude", "line-prelude", "raffle-prelude");

    final RedisScript<List<String>> source;

    /** The form that takes several calls at once; see {@code together.lua}. */
    final RedisScript<List<String>> together;

    @SuppressWarnings("unchecked")
    private Lua(List<String> files, boolean checksChanges) {
        String preludes =
                files.subList(0, files.size() - 1).stream().map(Lua::read).collect(Collectors.joining());
        String script = read(files.get(files.size() - 1));
        String body = checksChanges ? "local function decide() " + script + "end\n" + read("check-changes") : script;
        Class<List<String>> type = (Class<List<String>>) (Class<?>) List.class;
        this.source = RedisScript.of(preludes + body, type);
        this.together = RedisScript.of(
                "local calls = cjson.decode(ARGV[1]) local ARGV = calls[1] " + preludes + "local function step() "
                        + body + "end\n" + read("together"),
                type);
    }

    public static Lua alone(String name) {
        return new Lua(List.of(name), false);
    }

    public static Lua ofShard(String name) {
        return new Lua(List.of("prelude", name), false);
    }

    public static Lua ofCampaign(String name) {
        return new Lua(List.of("campaign-prelude", name), false);
    }

    /** For a script that changes what buyers hold. */
    public static Lua ofBuying(String name) {
        return new Lua(after(BUYING, name), false);
    }

    public static Lua ofLine(String name) {
        return new Lua(after(LINE, name), false);
    }

    /** For {@link RedisStore#runOnLine}. */
    public static Lua ofLiveLine(String name) {
        return new Lua(after(LINE, name), true);
    }

    private static List<String> after(List<String> files, String... more) {
        return Stream.concat(files.stream(), Stream.of(more)).toList();
    }

    private static String read(String name) {
        try {
            return new ClassPathResource("lua/" + name + ".lua").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
