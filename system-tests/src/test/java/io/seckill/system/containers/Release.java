package io.seckill.system.containers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Installation;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The Helm release "seckill" with the trial's values, in a namespace that is deleted with it. */
record Release(String namespace) implements AutoCloseable {
    static final List<String> SERVICES = List.of("gateway", "seckill", "stock", "order");
    static final String CHART = "deploy/helm/seckill";

    private record Reached(Api api, JdbcTemplate stockDb, JdbcTemplate orderDb) implements Installation {}

    /** In a namespace that enforces Pod Security "restricted". */
    static Release in(String namespace) {
        Shell.run("kubectl create namespace " + namespace);
        Shell.run("kubectl label namespace " + namespace + " pod-security.kubernetes.io/enforce=restricted");
        return new Release(namespace);
    }

    /** Without the warm-up, which would take both cores for minutes. */
    void installOrUpgrade(String chart, String options) {
        helm(("upgrade --install seckill %1$s -f %1$s/values-trial.yaml --set image.repository=%2$s/seckill"
                        + " --set settings.SECKILL_WARM_UP_ENABLED=false %3$s --wait --timeout 15m")
                .formatted(chart, Shell.REGISTRY, options));
    }

    String helm(String words) {
        return Shell.run("helm -n " + namespace + " " + words);
    }

    String kubectl(String words) {
        return Shell.run("kubectl -n " + namespace + " " + words);
    }

    List<JsonNode> all(String kind) {
        try {
            return new ObjectMapper()
                    .readTree(kubectl("get -o json " + kind))
                    .get("items")
                    .valueStream()
                    .toList();
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of a service's pods, also those that are leaving. */
    List<String> addresses(String service) {
        return all("pods -l app.kubernetes.io/component=" + service).stream()
                .map(pod -> pod.at("/status/podIP").asText())
                .toList();
    }

    String secret(String key) {
        return new String(
                Base64.getDecoder().decode(kubectl("get secret seckill-trial -o jsonpath={.data." + key + "}")), UTF_8);
    }

    String gatewayService() {
        return "http://" + address("gateway") + ":8080";
    }

    Installation reachedAt(String url) {
        return new Reached(
                new Api(url, secret("SECKILL_ADMIN_KEY"), secret("SECKILL_JWT_SECRET")),
                database("seckill_stock", "STOCK_DB_PASSWORD"),
                database("seckill_orders", "ORDER_DB_PASSWORD"));
    }

    /** The logs are kept under target. Nothing is left to drain, so the pods get no time for it. */
    @Override
    public void close() {
        Shell.run("""
                logs=system-tests/target/pods/%1$s && mkdir -p $logs
                kubectl -n %1$s get pods,events -o wide >$logs/events.log
                for pod in $(kubectl -n %1$s get pods -o name); do kubectl -n %1$s logs $pod >$logs/${pod#*/}.log 2>&1 || true; done
                kubectl -n %1$s delete ingresses,deployments,statefulsets --all --cascade=orphan
                kubectl -n %1$s delete replicasets --all --cascade=orphan
                kubectl -n %1$s delete pods --all --now
                kubectl delete namespace %1$s""".formatted(namespace));
    }

    private JdbcTemplate database(String name, String password) {
        return new JdbcTemplate(
                new DriverManagerDataSource("jdbc:mysql://" + address("mysql") + "/" + name, name, secret(password)));
    }

    private String address(String component) {
        return kubectl("get service seckill-" + component + " -o jsonpath={.spec.clusterIP}");
    }
}
