package io.seckill.system.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real Prometheus that scrapes the pods every second. */
final class Prometheus implements AutoCloseable {
    private final String address = "127.0.0.1:" + Launcher.freePorts();
    private final Process process;

    Prometheus(List<Pods.Pod> pods, Path folder) throws IOException {
        Files.writeString(folder.resolve("prometheus.yml"), """
                global: {scrape_interval: 1s}
                scrape_configs: [{job_name: pods, metrics_path: /actuator/prometheus, static_configs: [{targets: %s}]}]
                """.formatted(
                        pods.stream().map(pod -> '"' + pod.management() + '"').toList()));
        process = Tools.start(
                new ProcessBuilder(
                                "prometheus",
                                "--config.file=prometheus.yml",
                                "--storage.tsdb.path=data",
                                "--web.listen-address=" + address)
                        .directory(folder.toFile()),
                folder.resolve("log"));
    }

    /** Fails unless the query is valid and comes to have a result. */
    void awaitResult(String query) {
        await().atMost(Stack.PATIENCE)
                .ignoreException(UncheckedIOException.class)
                .untilAsserted(() -> {
                    String answer = Api.fetch(
                                    "http://" + address + "/api/v1/query?query=" + URLEncoder.encode(query, UTF_8))
                            .body();
                    assertThat(answer).as(query).contains("\"result\":[{");
                });
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
