package io.seckill.gateway.site;

import io.seckill.common.wire.Json;
import java.util.Map;
import java.util.TreeMap;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;

/** The OpenAPI file's enumerations for the console, which so keeps no list of its own that could fall behind. */
final class Enumerations {
    private Enumerations() {}

    /** They are named by their schema, as {@code EventType}, or by its field, as {@code NewSale.mode}. */
    static String jsonOf(String openApi) {
        JsonNode schemas = Json.read(Json.text(new Yaml().<Object>load(openApi)), JsonNode.class)
                .at("/components/schemas");
        Map<String, JsonNode> all = new TreeMap<>();
        schemas.forEachEntry((name, schema) -> {
            all.put(name, schema.path("enum"));
            schema.path("properties").forEachEntry((field, type) -> all.put(name + "." + field, type.path("enum")));
        });
        all.values().removeIf(JsonNode::isMissingNode);
        return Json.text(all);
    }
}
