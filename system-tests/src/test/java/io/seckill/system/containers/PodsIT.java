package io.seckill.system.containers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.compatibility.EarlierSales;
import io.seckill.system.drill.Checker;
import io.seckill.system.drill.Shoppers;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Docs;
import io.seckill.system.stack.Installation;
import io.seckill.system.stack.Releases;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The chart on a real node. {@code .ci/release pods} runs it. */
@EnabledIfEnvironmentVariable(named = "ENCLOSED", matches = "node")
class PodsIT {
    private static final String BOTH_INGRESSES = " --set ingress.enabled=true,ingress.host=localhost"
            + " --set ingress.operator.enabled=true,ingress.operator.host=localhost";
    private static final String COPIES = "'app.kubernetes.io/component in (gateway,seckill,stock,order)'";
    private static final Duration ROLLOUT = Duration.ofMinutes(10);

    @BeforeAll
    static void pushImages() throws IOException {
        Shell.run(Docs.example("deployment.md", "## Images", "sh"));
    }

    @Test
    void theManualLeadsFromAnEmptyClusterToARehearsal() throws IOException {
        try (Release release = new Release("seckill")) {
            Shell.assertRehearsed(Shell.run(Docs.example("deployment.md", "### A trial", "sh")));
            Shell.assertRehearsed(Shell.rehearse(release.gatewayService(), release.secret("SECKILL_ADMIN_KEY")));

            for (String service : Release.SERVICES) {
                assertThat(release.kubectl("exec deployment/seckill-" + service
                                + " -- sh -c 'cat /proc/1/status; touch /app/written || true'"))
                        .containsPattern("Uid:\\s+10001\\s")
                        .containsPattern("CapEff:\\s+0+\n")
                        .contains("Read-only file system");
            }
            Connections.assertAllowed(release);
            assertOnlyTheBuyersRoutesAreExposed(release);
            assertNoContainerWasRestarted(release);
        }
    }

    @Test
    void aSaleGoesOnWhileEachServiceIsScaledDeletedAndRestarted() {
        try (Release release = Release.in("crowd")) {
            scale(release, 1);
            Installation shop = release.reachedAt("http://localhost");
            try (Shoppers shoppers = new Shoppers(shop, 1, 1, false)) {
                shoppers.awaitMoreAccepted(20);

                scale(release, 3);
                assertEachCopyGetsTraffic(release, shop.api(), shoppers);
                scale(release, 1);
                shoppers.awaitMoreAccepted(20);

                release.kubectl("delete pods -l " + COPIES);
                awaitCopies(release, 1);
                shoppers.awaitMoreAccepted(20);

                release.kubectl("rollout restart deployment");
                awaitCopies(release, 1);
                assertEachCopyGetsTraffic(release, shop.api(), shoppers);

                shoppers.finish();
                assertThat(new Checker(shop, shoppers, Checker.Loss.NONE).check(Shoppers.STOCK))
                        .isZero();
                System.out.printf("On pods: %d accepted%n", shoppers.history.accepted());
            }
            assertNoContainerWasRestarted(release);
        }
    }

    @Test
    void anUpgradeFromTheLastReleaseStopsItsCopiesFirstAndLosesNothing() throws IOException {
        Path last = Releases.build(Releases.LAST);
        Shell.run("cd " + last + "\n" + Docs.example("deployment.md", "## Images", "sh"));
        try (Release release = Release.in("upgrade")) {
            release.installOrUpgrade(last.resolve(Release.CHART).toString(), "");
            Installation old = release.reachedAt(release.gatewayService());
            EarlierSales sales = new EarlierSales(old);
            sales.goOn(old);

            CompletableFuture<Void> upgrade =
                    CompletableFuture.runAsync(() -> release.installOrUpgrade(Release.CHART, ""));
            Set<List<String>> versions = new HashSet<>();
            await().atMost(ROLLOUT).pollInterval(Duration.ofSeconds(1)).until(() -> {
                versions.add(release.all("pods -l " + COPIES).stream()
                        .map(pod -> pod.at("/metadata/labels/app.kubernetes.io~1version")
                                .asText())
                        .distinct()
                        .toList());
                return upgrade.isDone();
            });
            upgrade.join();
            release.helm("test seckill");

            assertThat(versions)
                    .as("the releases whose copies ran together")
                    .contains(List.of("0.2.0"), List.of(System.getProperty("seckill.version")))
                    .allMatch(together -> together.size() <= 1);
            Api api = release.reachedAt(release.gatewayService()).api();
            sales.assertNothingIsLost(api);
            sales.assertTheySellOn(api);
            assertNoContainerWasRestarted(release);
        }
    }

    /** By the autoscalers' bounds, as the manual advises. Twelve copies fit on two cores only if they ask for less. */
    private static void scale(Release release, int copies) {
        release.installOrUpgrade(
                Release.CHART,
                Release.SERVICES.stream()
                        .map(service -> ("--set %1$s.resources.requests.cpu=50m,%1$s.autoscaling.enabled=true"
                                        + ",%1$s.autoscaling.minReplicas=%2$d,%1$s.autoscaling.maxReplicas=%2$d")
                                .formatted(service, copies))
                        .collect(Collectors.joining(" ", "", BOTH_INGRESSES)));
        awaitCopies(release, copies);
    }

    private static void awaitCopies(Release release, int copies) {
        for (String service : Release.SERVICES) {
            await().atMost(ROLLOUT).pollInterval(Duration.ofSeconds(3)).until(() -> {
                release.kubectl("rollout status deployment/seckill-" + service);
                return release.addresses(service).size() == copies;
            });
        }
    }

    private static void assertEachCopyGetsTraffic(Release release, Api api, Shoppers shoppers) {
        shoppers.awaitMoreAccepted(20);
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofSeconds(1)).untilAsserted(() -> {
            // A purchase meets stock-service only through Kafka.
            api.asOperator("/sales/" + shoppers.sale);
            assertThat(counts(release, "gateway", "seckill_signature_checks_total"))
                    .allMatch(count -> count > 0);
            assertThat(counts(release, "seckill", "seckill_purchases_total")).allMatch(count -> count > 0);
            assertThat(Connections.of(release, "gateway"))
                    .map(Connections.Remote::address)
                    .containsAll(release.addresses("stock"))
                    .containsAll(release.addresses("order"));
        });
    }

    private static List<Double> counts(Release release, String service, String series) {
        return release.addresses(service).stream()
                .map(pod -> Stack.sum(
                        Api.fetch("http://" + pod + ":8081/actuator/prometheus").body(), series))
                .toList();
    }

    private static void assertOnlyTheBuyersRoutesAreExposed(Release release) {
        release.helm("upgrade seckill " + Release.CHART
                + " --reuse-values --set ingress.enabled=true,ingress.host=sale.example.com"
                + ",ingress.operator.enabled=true,ingress.operator.host=console.example.com");
        String key = release.secret("SECKILL_ADMIN_KEY");
        await().atMost(Stack.PATIENCE)
                .until(() -> status("console", "/admin/v1/sales", key) == 200 && status("sale", "/", key) == 200);

        assertThat(status("console", "/console/", key)).isEqualTo(200);
        assertThat(status("sale", "/api/v1/sales", key)).isEqualTo(200);
        for (String route : List.of("admin/v1/sales", "console/", "internal/v1/state", "actuator/prometheus")) {
            for (String way : List.of(
                    "/",
                    "//",
                    "/api/v1/../../",
                    "/api/v1/%2e%2e/%2e%2e/",
                    "/api/v1/..;/..;/",
                    "/api/v1/..%2f..%2f",
                    "/assets/../",
                    "/assets/..%2f",
                    "/sdk/%2e%2e/")) {
                assertThat(status("sale", way + route, key)).as(way + route).isIn(400, 404);
            }
        }
    }

    private static int status(String host, String path, String key) {
        return Integer.parseInt(
                Shell.run(("curl -s -o /dev/null -w '%%{http_code}' --path-as-is -H 'Host: %s.example.com'"
                                + " -H 'Authorization: Bearer %s' 'http://127.0.0.1%s'")
                        .formatted(host, key, path)));
    }

    private static void assertNoContainerWasRestarted(Release release) {
        assertThat(release.all("pods"))
                .flatMap(pod -> pod.findValuesAsText("restartCount"))
                .isNotEmpty()
                .containsOnly("0");
    }
}
