package io.seckill.gateway.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The console cannot fall behind the API. {@code console-screens.yaml} says which modules serve each route, and their
 * code has to name the route and each of its fields. Comments and sentences do not count.
 */
class ConsoleCoverageTest {
    /** {@code table.js} and {@code edit.js} see to these for all screens. */
    private static final Pattern SHARED = Pattern.compile("\\w+\\.(cursor|limit|next|items|expected(\\..*)?)");

    private final JsonNode api = yaml("openapi.yaml");
    private final JsonNode screens = yaml("console-screens.yaml");

    @Test
    void everyRouteAndFieldIsOnAScreenOrLeftOutForAReason() {
        assertThat(missing())
                .as("Put these on a screen, or under leftOut in console-screens.yaml")
                .isEmpty();
    }

    @Test
    void aNewRouteOrFieldIsMissedThoughAnotherScreenOrASentenceHasItsName() {
        api.withObject("/paths/~1admin~1v1~1gifts/get")
                .put("operationId", "listGifts")
                .putObject("responses");
        api.withObject("/components/schemas/Webhook/properties/price");
        api.withObject("/components/schemas/WebhookEdit/properties/signature");
        ObjectNode paths = api.withObject("/paths");
        paths.set("/admin/v1/sales/{id}/reload", paths.remove("/admin/v1/sales/{id}/rebuild"));

        assertThat(missing()).contains("listGifts", "Webhook.price", "editWebhook.signature", "rebuildSale");
    }

    @Test
    void theListsNameNothingThatTheApiLacks() {
        assertThat(OperatorRoute.allIn(api).stream()
                        .flatMap(route -> Stream.of(Set.of(route.id()), route.takes(), route.gives()))
                        .flatMap(Set::stream))
                .containsAll(listed("leftOut"))
                .containsAll(listed("unguarded"))
                .containsAll(modulesByRoute().keySet());
    }

    @Test
    void whateverReplacesAValueTakesExpectedAndIsSavedThroughOneModule() {
        assertThat(OperatorRoute.allIn(api))
                .filteredOn(route -> route.method().matches("PATCH|PUT"))
                .filteredOn(route -> !route.takes().contains(route.id() + ".expected"))
                .map(OperatorRoute::id)
                .containsExactlyInAnyOrderElementsOf(listed("unguarded"));
        assertThat(modules("*").filter(module -> namesIn(module).contains("PATCH")))
                .map(Resource::getFilename)
                .containsExactly("edit.js");
        assertThat(OperatorRoute.allIn(api))
                .filteredOn(route -> route.takes().contains(route.id() + ".expected"))
                .allSatisfy(route -> assertThat(namesFor(route)).as(route.id()).contains("saveEdit"));
    }

    @Test
    void noModuleKeepsItsOwnListOfAnEnumeration() {
        Pattern list = Pattern.compile("\\[(\\s*\"[\\w.]+\",?){3,}\\s*]");
        List<Set<String>> enumerations = api.findValues("enum").stream()
                .map(values -> values.valueStream().map(JsonNode::toString).collect(Collectors.toSet()))
                .toList();

        assertThat(modules("*")
                        .flatMap(module -> list.matcher(text(module)).results().map(MatchResult::group)))
                .filteredOn(found -> enumerations.stream()
                        .anyMatch(values -> values.containsAll(
                                List.of(found.replaceAll("[\\[\\]\\s]", "").split(",")))))
                .as("Take these from enumerations.js. Only the roles stay, for their order")
                .containsExactly("[\"viewer\", \"shop\", \"operator\"]");
    }

    /** What a route takes has to be on its own screen, and what it gives on that of any route that gives it. */
    private Set<String> missing() {
        Set<String> leftOut = listed("leftOut");
        Set<String> missing = new TreeSet<>();
        Set<String> shown = new HashSet<>(leftOut);
        for (OperatorRoute route : OperatorRoute.allIn(api)) {
            if (leftOut.contains(route.id())) {
                continue;
            }
            Set<String> names = namesFor(route);
            if (!names.containsAll(wordsOf(route))) {
                missing.add(route.id());
            }
            if (route.takes().contains(route.id() + ".reason") && !names.contains("reasonField")) {
                missing.add(route.id() + ".reason's field");
            }
            Stream.concat(route.takes().stream(), route.gives().stream())
                    .filter(field -> !SHARED.matcher(field).matches())
                    .forEach(field -> (names.contains(field.replaceFirst(".*\\.", "")) ? shown : missing).add(field));
        }
        missing.removeAll(shown);
        return missing;
    }

    /** A GET is not spelt out, and POST and PATCH have functions of their own. */
    private static List<String> wordsOf(OperatorRoute route) {
        String method = route.method().matches("PUT|DELETE") ? route.method() : "";
        return Stream.of((method + route.path().replaceAll("\\{\\w+}", "")).split("[/.]"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private Set<String> namesFor(OperatorRoute route) {
        return Stream.of(modulesByRoute().getOrDefault(route.id(), "").split(" "))
                .filter(pattern -> !pattern.isEmpty())
                .flatMap(ConsoleCoverageTest::modules)
                .flatMap(module -> namesIn(module).stream())
                .collect(Collectors.toSet());
    }

    private Map<String, String> modulesByRoute() {
        Map<String, String> modules = new TreeMap<>();
        screens.get("screens").forEachEntry((files, routes) -> routes.forEach(id -> modules.put(id.asString(), files)));
        return modules;
    }

    private Set<String> listed(String section) {
        return screens.get(section)
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .collect(Collectors.toSet());
    }

    private static Set<String> namesIn(Resource module) {
        String code = text(module)
                .replaceAll("(?s)/\\*.*?\\*/|(?m)^\\s*// [^\n]*|^import [^;]*;|\\b(return|await) ", ";")
                .replaceAll("\\w+( \\w+)+", "");
        return new HashSet<>(List.of(code.split("[^\\w-]+")));
    }

    private static Stream<Resource> modules(String pattern) {
        try {
            Resource[] found = new PathMatchingResourcePatternResolver()
                    .getResources("classpath*:pages/console/" + pattern + ".js");
            assertThat(found).as(pattern).isNotEmpty();
            return Stream.of(found);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode yaml(String name) {
        return new JsonMapper().valueToTree(new Yaml().load(text(new ClassPathResource(name))));
    }

    private static String text(Resource file) {
        try {
            return file.getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
