package io.seckill.gateway.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/**
 * An operators' route in the OpenAPI file, with all its fields.
 *
 * @param takes named by the route, as {@code createSale.items.price}
 * @param gives named by the nearest schema that has a name, as {@code Sale.items.price}
 */
record OperatorRoute(String id, String method, String path, Set<String> takes, Set<String> gives) {
    static List<OperatorRoute> allIn(JsonNode api) {
        List<OperatorRoute> routes = new ArrayList<>();
        api.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    if (path.startsWith("/admin/v1/") && operation.has("operationId")) {
                        routes.add(of(api, method, path, operation));
                    }
                }));
        return routes;
    }

    private static OperatorRoute of(JsonNode api, String method, String path, JsonNode operation) {
        String id = operation.get("operationId").asString();
        Set<String> takes = new TreeSet<>();
        for (JsonNode given : operation.path("parameters")) {
            JsonNode parameter = resolved(api, given);
            if (!parameter.get("in").asString().equals("path")) {
                takes.add(id + "." + parameter.get("name").asString());
            }
        }
        for (JsonNode type : resolved(api, operation.path("requestBody")).path("content")) {
            collect(api, type.path("schema"), id, false, takes);
        }
        Set<String> gives = new TreeSet<>();
        for (Map.Entry<String, JsonNode> answer : operation.get("responses").properties()) {
            if (answer.getKey().startsWith("2")) {
                resolved(api, answer.getValue())
                        .path("content")
                        .forEach(type -> collect(api, type.path("schema"), id, true, gives));
            }
        }
        return new OperatorRoute(
                id, method.toUpperCase(Locale.ROOT), path.substring("/admin/v1".length()), takes, gives);
    }

    private static void collect(JsonNode api, JsonNode given, String parent, boolean bySchema, Set<String> fields) {
        String owner =
                bySchema && given.has("$ref") ? given.get("$ref").asString().replaceFirst(".*/", "") : parent;
        JsonNode schema = resolved(api, given);
        schema.path("properties").forEachEntry((name, type) -> {
            fields.add(owner + "." + name);
            collect(api, type, owner + "." + name, bySchema, fields);
        });
        if (schema.has("items")) {
            collect(api, schema.get("items"), owner, bySchema, fields);
        }
        for (String parts : List.of("allOf", "oneOf", "anyOf")) {
            schema.path(parts).forEach(part -> collect(api, part, owner, bySchema, fields));
        }
    }

    private static JsonNode resolved(JsonNode api, JsonNode node) {
        return node.has("$ref") ? api.at(node.get("$ref").asString().substring(1)) : node;
    }
}
