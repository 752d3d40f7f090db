package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.Stack;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Walks the JavaScript client through every phase of every mode, with staff's changes in between. */
@Tag("slow")
@Tag("release")
class ClientWalkIT {
    private static final int SEEDS = Integer.getInteger("walk.seeds", 6);
    private static final int WALKS = 3 * SEEDS;

    @Test
    void whatItShowsIsWhatTheApiAnswers() throws JsonProcessingException {
        Path node = SearchPath.find("deployment.required", "node");
        Api api = Stack.get().api;
        List<Map<String, String>> buyers = Stream.generate(() -> "walker-" + UUID.randomUUID())
                .limit(2L * WALKS)
                .map(id -> Map.of("id", id, "token", api.token(id)))
                .toList();
        ProcessBuilder command = new ProcessBuilder(node.toString(), "--test", "--test-reporter=tap", "walk.test.js")
                .directory(Launcher.ROOT.resolve("system-tests/src/test/walk").toFile());
        command.environment()
                .putAll(Map.of(
                        "GATEWAY", api.url(""),
                        "OPERATOR_KEY", api.operatorKey,
                        "BUYERS", new ObjectMapper().writeValueAsString(buyers),
                        "SEEDS", Integer.toString(SEEDS),
                        "PATIENCE_MS", Long.toString(Stack.PATIENCE.toMillis())));

        assertThat(Launcher.finish(command).output()).contains("# pass " + WALKS + "\n", "# fail 0\n");
    }
}
