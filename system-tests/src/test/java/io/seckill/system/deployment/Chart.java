package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The chart as Helm renders it, for the release and the namespace "shop". */
record Chart(String text) {
    static final List<String> SERVICES = List.of("gateway", "seckill", "stock", "order");

    static Chart render(String... options) {
        return new Chart(Tools.run(template(options)));
    }

    static ProcessBuilder template(String... options) {
        List<String> words =
                new ArrayList<>(List.of("helm", "template", "shop", Tools.CHART.toString(), "--namespace=shop"));
        words.addAll(List.of(options));
        return new ProcessBuilder(words);
    }

    List<JsonNode> all(String kind) {
        return Tools.documents(text).stream()
                .filter(resource -> resource.path("kind").asText().equals(kind))
                .toList();
    }

    JsonNode get(String kind, String component) {
        return all(kind).stream()
                .filter(resource -> resource.at("/metadata/name").asText().equals("shop-" + component))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no " + kind + " for " + component));
    }

    JsonNode container(String service) {
        return get("Deployment", service).at("/spec/template/spec/containers/0");
    }

    /** A container's environment, as the kubelet would make it from a Secret with these keys. */
    static Map<String, String> environment(JsonNode container, Map<String, String> secret) {
        Map<String, String> variables = new HashMap<>();
        for (JsonNode variable : container.get("env")) {
            JsonNode reference = variable.at("/valueFrom/secretKeyRef");
            String value = variable.has("value")
                    ? variable.get("value").asText()
                    : secret.get(reference.get("key").asText());
            if (value != null) {
                variables.put(variable.get("name").asText(), value);
            } else {
                assertThat(reference.get("optional").asBoolean())
                        .as("%s may be missing", reference)
                        .isTrue();
            }
        }
        return variables;
    }
}
