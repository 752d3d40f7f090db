package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ChartIT {
    private static final String TRIAL = "--values=" + Tools.CHART.resolve("values-trial.yaml");
    private static final String EVERYTHING =
            "--values=" + Launcher.ROOT.resolve("system-tests/src/test/resources/values-everything.yaml");

    private static ApiServer kubernetes;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException, GeneralSecurityException {
        Tools.require("helm", "kubectl", "kube-apiserver", "etcd");
        kubernetes = new ApiServer(folder);
    }

    @AfterAll
    static void stop() {
        if (kubernetes != null) {
            kubernetes.close();
        }
    }

    @Test
    void theApiServerTakesTheDefaultsAndTheTrialAndWouldRefuseAPrivilegedPod() throws IOException {
        kubernetes.run("helm", "lint", "--strict", Tools.CHART.toString());
        assertAccepted(Chart.render());
        assertAccepted(Chart.render(TRIAL));

        Launcher.Result root =
                kubernetes.tryOut(Chart.render("--no-hooks").text().replace("runAsUser: 10001", "runAsUser: 0"));
        assertThat(root.exit()).isNotZero();
        assertThat(root.output()).contains("would violate PodSecurity");
    }

    @Test
    void eachServiceIsScaledAndGuardedByItselfAndNothingIsExposed() {
        Chart chart = Chart.render();

        for (String service : Chart.SERVICES) {
            JsonNode deployment = chart.get("Deployment", service);
            JsonNode pods = deployment.at("/spec/selector");
            assertThat(deployment.get("spec").has("replicas")).isFalse();
            assertThat(chart.get("HorizontalPodAutoscaler", service).at("/spec/scaleTargetRef/name"))
                    .isEqualTo(deployment.at("/metadata/name"));
            assertThat(chart.get("PodDisruptionBudget", service).at("/spec/selector"))
                    .isEqualTo(pods);
            assertThat(chart.get("NetworkPolicy", service).at("/spec/podSelector"))
                    .isEqualTo(pods);
            assertThat(chart.get("Service", service).at("/spec/selector")).isEqualTo(pods.get("matchLabels"));
            assertThat(chart.get("Service", service).findValuesAsText("targetPort"))
                    .containsExactly("http");
        }
        assertThat(List.of("Ingress", "Secret", "StatefulSet"))
                .flatMap(chart::all)
                .isEmpty();
    }

    @Test
    void aNetworkPolicyLetsInExactlyTheServicesThatCannotStartWithoutIt() throws IOException {
        Chart chart = Chart.render();

        for (String callee : List.of("seckill", "stock", "order")) {
            List<String> callers = new ArrayList<>();
            for (String caller : Chart.SERVICES) {
                if (Files.readString(Launcher.ROOT.resolve(caller + "-service/src/main/resources/application.yml"))
                        .contains("seckill.services." + callee)) {
                    callers.add(caller);
                }
            }
            assertThat(chart.get("NetworkPolicy", callee)
                            .at("/spec/ingress/0")
                            .findValuesAsText("app.kubernetes.io/component"))
                    .isNotEmpty()
                    .isEqualTo(callers);
        }
    }

    @Test
    void onlyTheOrdersGetThePaymentSecretsAndMayCallOut() {
        Chart chart = Chart.render();

        assertThat(Chart.SERVICES)
                .filteredOn(service ->
                        chart.container(service).get("env").toString().matches(".*(STRIPE|ALIPAY|WECHAT).*"))
                .containsExactly("order");
        assertThat(Tools.texts(chart.get("NetworkPolicy", "order").at("/spec/policyTypes")))
                .containsExactly("Ingress");
    }

    @Test
    void theOperatorsRoutesAreExposedOnlyOnRequest() {
        assertThat(Chart.render("--set=ingress.enabled=true,ingress.host=sale.example.com")
                        .all("Ingress"))
                .flatMap(ingress -> ingress.findValuesAsText("path"))
                .containsExactlyInAnyOrder("/", "/api/v1", "/assets", "/docs", "/sdk");

        Chart chart = Chart.render(EVERYTHING);
        assertThat(chart.get("Ingress", "public")
                        .at("/spec/rules/0/http/paths/0/pathType")
                        .asText())
                .isEqualTo("Exact");
        assertThat(chart.get("Ingress", "public").findValuesAsText("path"))
                .hasSize(5)
                .first()
                .isEqualTo("/");
        assertThat(chart.get("Ingress", "operator").findValuesAsText("path"))
                .contains("/admin/v1", "/console", "/assets");
    }

    @Test
    void everyOptionTogetherIsAcceptedAndKedaReplacesTheAutoscalers() throws IOException {
        kubernetes.define("keda.sh", "v1alpha1", "ScaledObject");
        kubernetes.define("keda.sh", "v1alpha1", "TriggerAuthentication");
        kubernetes.define("monitoring.coreos.com", "v1", "PodMonitor");
        kubernetes.define("monitoring.coreos.com", "v1", "PrometheusRule");
        Chart chart = Chart.render(EVERYTHING);

        assertAccepted(chart);
        assertThat(chart.all("HorizontalPodAutoscaler")).isEmpty();
        assertThat(Chart.SERVICES)
                .map(service -> chart.get("ScaledObject", service).findValuesAsText("type"))
                .containsExactly(
                        List.of("cpu", "cron"),
                        List.of("cpu"),
                        List.of("cpu", "kafka"),
                        List.of("cpu", "kafka", "cron"));
        assertThat(chart.get("PrometheusRule", "alerts").findValuesAsText("runbook_url"))
                .isNotEmpty()
                .allMatch(link -> link.startsWith("https://wiki.example.com/seckill/runbook.md#"));
        assertThat(chart.container("gateway").get("env").toString())
                .contains(
                        "\"2000000\"",
                        "/etc/seckill/ca/redis.pem",
                        "{\"name\":\"SECKILL_WARM_UP_SECONDS\",\"value\":\"0\"}")
                .doesNotContain("PASSWORD\",\"value\"", "DB_PASSWORD", "KAFKA_PASSWORD");
    }

    /** KEDA's admission webhook passes over an autoscaler with this annotation. */
    @Test
    void theChartsAutoscalersDoNotStandInKedasWay() {
        assertThat(Chart.render().all("HorizontalPodAutoscaler"))
                .map(autoscaler -> autoscaler
                        .at("/metadata/annotations/validations.keda.sh~1hpa-ownership")
                        .textValue())
                .containsExactly("false", "false", "false", "false");
    }

    @ParameterizedTest
    @CsvSource({"false, HorizontalPodAutoscaler", "true, ScaledObject"})
    void loadMustOutlastTheWarmUpBeforeCopiesAreAdded(boolean keda, String kind) {
        Chart chart = Chart.render("--set=keda.enabled=" + keda
                + ",seckill.settings.SECKILL_WARM_UP_SECONDS=30,stock.settings.SECKILL_WARM_UP_ENABLED=false");

        assertThat(Chart.SERVICES)
                .map(service -> chart.get(kind, service)
                        .findPath("scaleUp")
                        .path("stabilizationWindowSeconds")
                        .asInt(-1))
                .containsExactly(240, 90, 0, 240);
    }

    @Test
    void aLeavingCopyOutlastsTheClustersDnsCacheAndThenHasTimeToFinish() {
        Chart chart = Chart.render();

        for (String service : Chart.SERVICES) {
            int serving = chart.container(service)
                    .at("/lifecycle/preStop/sleep/seconds")
                    .asInt();
            assertThat(serving).isGreaterThan(30);
            assertThat(chart.get("Deployment", service)
                            .findPath("terminationGracePeriodSeconds")
                            .asInt())
                    .isGreaterThanOrEqualTo(serving + 50);
        }
    }

    @Test
    void anUpgradeWaitsUntilTheCopiesOfAnotherReleaseAreGoneAndStopsNoneOfItsOwn() throws IOException {
        Chart chart = Chart.render();
        JsonNode job = chart.get("Job", "stop-old");
        assertThat(job.at("/metadata/annotations").get("helm.sh/hook").asText()).contains("pre-upgrade");
        assertThat(job.findPath("automountServiceAccountToken").asBoolean()).isTrue();
        String[] deployments = {"kubectl", "get", "deployments", "-l=app.kubernetes.io/instance=shop", "-o=name"};
        kubernetes.apply(chart.text());

        assertThat(kubernetes.startJob(job).onExit().join().exitValue()).isZero();
        assertThat(kubernetes.run(deployments).lines()).hasSize(4);

        kubernetes.apply(chart.text()
                .replace("shop-stop-old", "shop-stop-older")
                .replace("shop-test", "shop-older-test")
                .replaceAll("(app.kubernetes.io/version): \"[^\"]*\"\n", "$1: \"0.0.1\"\n"));
        Process stopping = kubernetes.startJob(job);
        for (String service : Chart.SERVICES) {
            String deployment = "deployment/shop-" + service;
            kubernetes.run(
                    "kubectl", "wait", deployment, "--for=jsonpath={.metadata.finalizers[0]}=foregroundDeletion");
            assertThat(stopping.isAlive()).isTrue();
            // As the cluster does when the last pod has gone.
            kubernetes.run("kubectl", "patch", deployment, "--type=merge", "-p={\"metadata\":{\"finalizers\":null}}");
        }

        assertThat(stopping.onExit().join().exitValue()).isZero();
        assertThat(kubernetes.run(deployments)).isBlank();
        kubernetes.run("kubectl", "delete", "jobs,pods,services,networkpolicies,pdb,hpa", "--all");
    }

    @Test
    void anUpgradeOfTheTrialKeepsItsSecrets() {
        String[] install = {"helm", "upgrade", "--install", "--no-hooks", "try", Tools.CHART.toString(), TRIAL};
        String[] read = {"kubectl", "get", "secret", "try-trial", "--output=jsonpath={.data}"};
        kubernetes.run(install);
        String first = kubernetes.run(read);

        kubernetes.run(install);

        assertThat(kubernetes.run(read)).isEqualTo(first).contains("STOCK_DB_PASSWORD");
    }

    @ParameterizedTest
    @CsvSource({
        "gatway.replicas=3, gatway",
        "redis.mode=ring, mode",
        "settings.SECKILL_JWT_SECRET=in-the-open, SECKILL_JWT_SECRET",
        "order.settings.SECKILL_STRIPE_SECRET_KEY=in-the-open, SECKILL_STRIPE_SECRET_KEY",
        "ingress.enabled=true, has no host",
        "kafka.caFile=ca.pem, caSecret is not set"
    })
    void aWrongValueIsNamed(String value, String complaint) {
        Launcher.Result result = Launcher.finish(Chart.template("--set=" + value));

        assertThat(result.exit()).isNotZero();
        assertThat(result.output()).contains(complaint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"9021000122345679", "9007199254740993", "-9021000122345679", "1234567E89"})
    void aNumberThatHelmRoundsIsRefusedAndKeepsItsDigitsInQuotes(String id, @TempDir Path folder) throws IOException {
        String values = "order: {settings: {SECKILL_ALIPAY_APP_ID: %s, SECKILL_OUTBOX_LIMIT: 9007199254740991}}";
        Path bare = Files.writeString(folder.resolve("bare.yaml"), values.formatted(id));
        Path quoted = Files.writeString(folder.resolve("quoted.yaml"), values.formatted('"' + id + '"'));

        Launcher.Result result = Launcher.finish(Chart.template("--values=" + bare));

        assertThat(result.exit()).isNotZero();
        assertThat(result.output()).contains("SECKILL_ALIPAY_APP_ID in quotes");
        assertThat(Chart.render("--values=" + quoted).container("order").findValuesAsText("value"))
                .contains(id, "9007199254740991");
    }

    @Test
    void theProxiesAreTheGatewaysOwnDefaultAndAnEmptyListTrustsNone() throws IOException {
        String variable = "{\"name\":\"SECKILL_LIMITS_TRUSTED_PROXIES\",\"value\":%s}";
        JsonNode gateways = Tools.read(Launcher.ROOT.resolve("gateway-service/src/main/resources/application.yml"))
                .at("/seckill/limits/trusted-proxies");

        assertThat(Chart.render().container("gateway").get("env").toString()).contains(variable.formatted(gateways));
        assertThat(Chart.render("--set-json=trustedProxies=[]")
                        .container("gateway")
                        .get("env")
                        .toString())
                .contains(variable.formatted("\"\""));
    }

    private static void assertAccepted(Chart chart) throws IOException {
        Launcher.Result result = kubernetes.tryOut(chart.text());
        assertThat(result.exit()).as(result.output()).isZero();
        assertThat(result.output()).contains("deployment.apps/shop-order created", "pod/shop-test created");
    }
}
