package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The programs that check a deployment. Without one on PATH a test is skipped, or fails under {@code -Ddeployment.required}. */
final class Tools {
    static final Path DEPLOY = Launcher.ROOT.resolve("deploy");
    static final Path CHART = DEPLOY.resolve("helm/seckill");

    private Tools() {}

    static void require(String... programs) {
        for (String program : programs) {
            SearchPath.find("deployment.required", program);
        }
    }

    static String run(ProcessBuilder command) {
        Launcher.Result result = Launcher.finish(command);
        assertThat(result.exit())
                .as("%s%n%s", command.command(), result.output())
                .isZero();
        return result.output();
    }

    /** It ends with the tests' JVM at the latest. */
    static Process start(ProcessBuilder command, Path log) throws IOException {
        Process process =
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        return process;
    }

    /** Each document of a YAML or JSON text. */
    static List<JsonNode> documents(String text) {
        try (MappingIterator<JsonNode> documents =
                new YAMLMapper().readerFor(JsonNode.class).readValues(text)) {
            return documents.readAll().stream().filter(JsonNode::isObject).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonNode read(Path file) throws IOException {
        return documents(Files.readString(file)).get(0);
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
