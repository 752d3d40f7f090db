package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.drill.Checker;
import io.seckill.system.drill.Shoppers;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Broker;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The four images with the chart's environment, on real servers. The tests that do harm come last. */
@Tag("slow")
@Tag("release")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ImagesIT {
    private static final int ENDED_BY_SIGTERM = 143;

    private static Collector collector;
    private static Stack stack;
    private static Pods pods;
    private static Api api;

    @BeforeAll
    static void start() throws IOException {
        Tools.require("helm", "prometheus", "curl", "bash");
        collector = new Collector();
        stack = Stack.onBareServers("images", servers -> {
            Path folder = Files.createDirectory(servers.launcher.home().resolve("pods"));
            pods = new Pods(servers.launcher, folder, collector.url());
        });
        api = stack.api;
    }

    @AfterAll
    static void stop() {
        if (stack != null) {
            pods.close();
            stack.close();
            collector.close();
        }
    }

    @Test
    @Order(1)
    void theImagesAreTheChartsAndRunWithoutRootInHalfTheirMemory() {
        for (String service : Chart.SERVICES) {
            Image image = pods.images.get(service);
            JsonNode container = pods.chart.container(service);
            assertThat(image.name()).isEqualTo(container.get("image").asText());
            assertThat(image.config().get("User").asText()).isEqualTo("10001:10001");
            assertThat(Tools.texts(image.config().get("Env"))).contains("MANAGEMENT_SERVER_ADDRESS=0.0.0.0");
            assertThat(image.layers()).isGreaterThanOrEqualTo(4);
            assertThat(container.findValuesAsText("containerPort")).containsExactly("8080", "8081");
            assertThat(pods.of(service).metric("jvm_memory_max_bytes{area=\"heap\"") / (1 << 20))
                    .isBetween(470.0, 512.0);
        }
    }

    @Test
    @Order(2)
    void theChartsTestAndComposesHealthCheckPassAndTheActuatorIsNotOnThePublicPort() throws IOException {
        JsonNode test = pods.chart.get("Pod", "test").at("/spec/containers/0");
        ProcessBuilder helmTest = new ProcessBuilder(Tools.texts(test.get("command")));
        helmTest.environment().putAll(Chart.environment(test, pods.secret));
        helmTest.environment().put("SECKILL_URL", api.url(""));
        assertThat(Tools.run(helmTest)).contains("GET /admin/v1/orders");
        helmTest.environment().put("SECKILL_API_KEYS", "tests:operator:another");
        assertThat(Launcher.finish(helmTest).exit()).isNotZero();

        List<String> check =
                Tools.texts(Tools.read(Tools.DEPLOY.resolve("compose.yaml")).at("/x-service/healthcheck/test"));
        for (Pods.Pod pod : pods.ready) {
            Tools.run(new ProcessBuilder(
                    check.get(1),
                    check.get(2),
                    check.get(3).replace("127.0.0.1/8081", pod.management().replace(':', '/'))));
        }
        assertThat(Api.fetch(api.url("/actuator/prometheus")).statusCode()).isEqualTo(404);
    }

    @Test
    @Order(3)
    void aPurchaseIsOneTraceFromTheGatewayToTheOrderAndTheLogsKeepItsSecrets() throws IOException {
        String sale = api.sale("", 1);
        String trace = "4bf92f3577b34da6a3ce929d0e0e4736";
        String token = api.token("alice");
        Answer bought = api.patiently(
                () -> api.post("/api/v1/sales/" + sale + "/purchases", token, "{'metadata': {'address': 'Quiet Lane'}}")
                        .header("Idempotency-Key", "alices-own-key")
                        .header("traceparent", "00-" + trace + "-00f067aa0ba902b7-01"));
        stack.broker.send(Broker.TOPICS.get(0), "k", "{\"metadata\": Quiet Lane}");

        assertThat(stack.settledOrders(sale, 1)).containsEntry(bought.orderId(), "AWAITING_PAYMENT");
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(ancestry(collector.of(trace)))
                        .containsExactly("order-service", "stock-service", "seckill-service", "gateway-service"));
        await().atMost(Stack.PATIENCE).until(() -> pods.of("stock").metric("seckill_dead_letters_total") > 0);
        List<String> secrets = new ArrayList<>(pods.secret.values());
        secrets.addAll(List.of(token, api.operatorKey, "alices-own-key", "Quiet", stack.nodes.password()));
        assertThat(collector.of(trace).toString()).contains(bought.orderId()).doesNotContain(secrets);
        for (Pods.Pod pod : pods.ready) {
            String log = Files.readString(pod.log());
            assertThat(log).doesNotContain(secrets);
            assertThat(log.lines().filter(line -> !line.startsWith("NOTE: Picked up JDK_JAVA_OPTIONS")))
                    .map(line -> Tools.documents(line).get(0))
                    .allMatch(line -> line.has("@timestamp") && line.has("message"))
                    .anyMatch(line -> line.path("traceId").asText().equals(trace));
        }
    }

    @Test
    @Order(4)
    void everyMetricOfTheDashboardAndTheRulesIsExportedAndNoLabelHasAnId(@TempDir Path folder) throws IOException {
        String sale = api.sale("", 1);
        api.pay(api.buyWhenOffered(sale, "a-winner", "k"), "paid", 100);
        await().atMost(Stack.PATIENCE)
                .until(() -> api.buy(sale, "a-loser", "k", "").status() == 409
                        && pods.of("gateway").metric("seckill_gateway_refusals_total{code=\"SOLD_OUT\"}") > 0);
        String atWeChat = api.buyPatiently(api.sale("", 1), "a-payer", "k", "").orderId();
        StandIns.WECHAT.pay(StandIns.link(api, "a-payer", atWeChat, StandIns.WECHAT));
        api.awaitOrder(atWeChat, "PAID");
        List<String> panels =
                Tools.read(Tools.CHART.resolve("files/dashboard.json")).findValuesAsText("expr");
        String rules = String.join(
                " ", Tools.read(Tools.CHART.resolve("files/alerts.yaml")).findValuesAsText("expr"));

        try (Prometheus prometheus = new Prometheus(pods.ready, folder)) {
            assertThat(panels)
                    .hasSizeGreaterThan(15)
                    .allSatisfy(query -> prometheus.awaitResult(query.replace("$__rate_interval", "1m")));
            assertThat(Pattern.compile("seckill_\\w+(\\{[^}]*})?")
                            .matcher(rules)
                            .results())
                    .hasSizeGreaterThan(15)
                    .allSatisfy(selector -> prometheus.awaitResult(selector.group()));
            prometheus.awaitResult("seckill_orders_total{status=\"PAID\"} == 2");
            prometheus.awaitResult("seckill_order_delay_seconds_sum > 0");
            prometheus.awaitResult("sum(seckill_dependency_up) == 5");
        }
        assertThat(pods.ready).allSatisfy(pod -> assertThat(pod.metrics()).doesNotContain(sale, "a-winner", "a-loser"));
        assertThat(pods.ready)
                .as("observed commands to Redis, which can hang their callers in a failover")
                .noneMatch(pod -> pod.metrics().contains("lettuce_"));
    }

    @Test
    @Order(5)
    void aNewCopyGetsTrafficAndARollingRestartFailsNoPurchase() throws IOException, InterruptedException {
        try (Shoppers shoppers = new Shoppers(stack, 1, 1, false)) {
            shoppers.awaitMoreAccepted(10);
            for (String service : List.of("seckill", "stock", "order")) {
                Pods.Pod old = pods.of(service);
                Pods.Pod fresh = pods.start(service);
                if (service.equals("seckill")) {
                    await().atMost(Stack.PATIENCE).until(() -> fresh.metric("seckill_purchases_total") > 0);
                }
                assertThat(pods.stop(old)).isEqualTo(ENDED_BY_SIGTERM);
                shoppers.awaitMoreAccepted(10);
            }
            assertThat(pods.stop(pods.of("gateway"))).isEqualTo(ENDED_BY_SIGTERM);
            pods.start("gateway");
            shoppers.awaitMoreAccepted(10);
            shoppers.finish();

            assertThat(new Checker(stack, shoppers, Checker.Loss.NONE).check(Shoppers.STOCK))
                    .isZero();
            System.out.printf("A rolling restart of the images: %d accepted%n", shoppers.history.accepted());

            // The check's own orders expire soon, and their releases would count in the next test's lag.
            await().atMost(Stack.PATIENCE).until(() -> stack.orderCount(shoppers.sale, "AWAITING_PAYMENT") == 0);
            assertThat(api.settledAudit(shoppers.sale).get("differences")).isEmpty();
        }
    }

    @Test
    @Order(6)
    void outagesShowInTheMetricsAndFailNoProbe() {
        String sale = api.sale("", 2);
        Pods.Pod seckill = pods.of("seckill");

        stack.launcher.run("kill", "mysql");
        api.buyPatiently(sale, "behind", "k", "");
        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            assertThat(seckill.metric("seckill_consumer_lag_records{group=\"seckill-stock\""))
                    .isOne();
            assertThat(seckill.metric("seckill_consumer_overdue_records{group=\"seckill-stock\""))
                    .isOne();
            assertThat(pods.of("order").metric("seckill_dependency_up")).isZero();
        });
        stack.launcher.run("kill", "kafka");
        assertThat(api.buy(sale, "pending", "k", "").word()).isEqualTo("PENDING");
        await().atMost(Stack.PATIENCE)
                .until(() -> seckill.metric("seckill_outbox_age_seconds") > 4
                        && seckill.metric("seckill_outbox_purchases") == 1);
        stack.launcher.run("kill", "redis");
        await().atMost(Stack.PATIENCE).until(() -> seckill.metric("seckill_dependency_up") == 0);

        assertThat(pods.ready)
                .flatMap(pod -> List.of(pods.probe(pod, "livenessProbe"), pods.probe(pod, "readinessProbe")))
                .containsOnly(200);
    }

    /** The services from the order's span up to the first. */
    private static List<String> ancestry(List<Collector.Seen> spans) {
        return Stream.iterate(
                        spans.stream()
                                .filter(seen -> seen.service().equals("order-service"))
                                .findFirst(),
                        Optional::isPresent,
                        child -> spans.stream()
                                .filter(seen -> seen.span()
                                        .getSpanId()
                                        .equals(child.orElseThrow().span().getParentSpanId()))
                                .findFirst())
                .map(seen -> seen.orElseThrow().service())
                .toList();
    }
}
