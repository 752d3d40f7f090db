package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Plays the kubelet and the cluster's DNS: each pod is a process with a loopback address of its own, and a hosts file
 * lists the ready ones under their Services' names. The gateway has 127.0.0.1, where the tests' client looks for it.
 */
final class Pods implements AutoCloseable {
    record Pod(String service, String address, int port, Process process, Path log) {
        String management() {
            return address + ":" + (port + 1);
        }

        HttpResponse<String> ask(String path) {
            return Api.fetch("http://" + management() + path);
        }

        String metrics() {
            return ask("/actuator/prometheus").body();
        }

        /** The sum of the series that begin so. */
        double metric(String series) {
            return Stack.sum(metrics(), series);
        }
    }

    final Chart chart;
    final Map<String, String> secret;
    final Map<String, Image> images = new HashMap<>();
    final List<Pod> ready = new ArrayList<>();

    private final List<Pod> started = new ArrayList<>();
    private final Path folder;
    private final int port;

    Pods(Launcher servers, Path folder, String tracesUrl) throws IOException {
        this.folder = folder;
        this.port = Integer.parseInt(servers.value("GATEWAY_1_PORT"));
        this.secret = new HashMap<>(Map.of(
                "SECKILL_INTERNAL_SECRET", servers.value("INTERNAL_SECRET"),
                "SECKILL_API_KEYS", "tests:operator:" + servers.value("SECKILL_ADMIN_KEY"),
                "SECKILL_JWT_SECRET", servers.value("SECKILL_JWT_SECRET"),
                "SECKILL_REDIS_URL", servers.value("SECKILL_REDIS_URL"),
                "STOCK_DB_PASSWORD", servers.value("STOCK_DB_PASSWORD"),
                "ORDER_DB_PASSWORD", servers.value("ORDER_DB_PASSWORD")));
        StringJoiner ofPayments =
                new StringJoiner(",", "--set-string=", ",order.settings.SECKILL_PUBLIC_URL=http://127.0.0.1:" + port);
        StandIns.and(Map.of()).forEach((name, value) -> {
            if (name.matches(".*(SECRET|SECRET_KEY|PRIVATE_KEY|V3_KEY)")) {
                secret.put(name, value);
            } else {
                ofPayments.add("order.settings." + name + "=" + value);
            }
        });
        this.chart = Chart.render(
                ofPayments.toString(),
                "--set=kafka.servers=" + servers.value("KAFKA_SERVERS"),
                "--set=mysql.stock.url=" + servers.value("STOCK_DB_URL"),
                "--set=mysql.order.url=" + servers.value("ORDER_DB_URL"),
                "--set=settings.SECKILL_TRACING_ENDPOINT=" + tracesUrl,
                "--set=settings.SECKILL_TRACING_SAMPLE_RATE=1,settings.SECKILL_WARM_UP_ENABLED=false");
        publish();
        for (String service : Chart.SERVICES) {
            images.put(service, Image.unpack(service, folder.resolve(service)));
            launch(service);
        }
        started.forEach(this::admit);
    }

    Pod start(String service) throws IOException {
        Pod pod = launch(service);
        admit(pod);
        return pod;
    }

    /** With no pause between leaving the DNS and SIGTERM, which is harsher than the chart. Returns the exit status. */
    int stop(Pod pod) throws InterruptedException {
        ready.remove(pod);
        publish();
        pod.process().destroy();
        assertThat(pod.process().waitFor(Stack.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .isTrue();
        return pod.process().exitValue();
    }

    Pod of(String service) {
        return ready.stream()
                .filter(pod -> pod.service().equals(service))
                .findFirst()
                .orElseThrow();
    }

    int probe(Pod pod, String probe) {
        JsonNode call = chart.container(pod.service()).get(probe).get("httpGet");
        assertThat(call.get("port").asText()).isEqualTo("management");
        return pod.ask(call.get("path").asText()).statusCode();
    }

    @Override
    public void close() {
        started.forEach(pod -> pod.process().destroyForcibly().onExit().join());
    }

    private Pod launch(String service) throws IOException {
        JsonNode container = chart.container(service);
        String address = service.equals("gateway") ? "127.0.0.1" : "127.0.0." + (started.size() + 1);
        ProcessBuilder command = images.get(service).command();
        Map<String, String> environment = command.environment();
        Chart.environment(container, secret)
                .forEach((name, value) -> environment.put(name, value.replace(".svc:8080", ".svc:" + port)));
        environment.putAll(Map.of(
                "SERVER_ADDRESS",
                address,
                "SERVER_PORT",
                Integer.toString(port),
                "MANAGEMENT_SERVER_ADDRESS",
                address,
                "MANAGEMENT_SERVER_PORT",
                Integer.toString(port + 1),
                // MaxRAM stands in for the container's limit.
                "JDK_JAVA_OPTIONS",
                Launcher.JAVA_OPTIONS + " -XX:+UseSerialGC -Djdk.net.hosts.file="
                        + folder.resolve("hosts") + " -XX:MaxRAM="
                        + container.at("/resources/limits/memory").asText().replace("i", "")));
        Path log = folder.resolve(service + "-" + started.size() + ".log");
        Pod pod = new Pod(service, address, port, Tools.start(command, log), log);
        started.add(pod);
        return pod;
    }

    private void admit(Pod pod) {
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .failFast(
                        pod.log() + " tells why the pod died",
                        () -> !pod.process().isAlive())
                .ignoreException(UncheckedIOException.class)
                .until(() -> probe(pod, "startupProbe") == 200 && probe(pod, "readinessProbe") == 200);
        ready.add(pod);
        publish();
    }

    private void publish() {
        try {
            Path draft = Files.writeString(
                    folder.resolve("hosts.next"),
                    ready.stream()
                            .map(pod -> pod.address() + " "
                                    + chart.get("Service", pod.service())
                                            .at("/metadata/name")
                                            .asText() + ".shop.svc\n")
                            .collect(Collectors.joining("", "127.0.0.1 localhost\n", "")));
            Files.move(draft, folder.resolve("hosts"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
