package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The console speaks its operator's words, and not the API's. */
class WordsIT extends ConsoleScreens {
    private static final Path CONSOLE = Launcher.ROOT.resolve("gateway-service/src/main/resources/pages/console");

    /** Enumerations whose words are in the one file that shows them. All others' are in {@code words.js}. */
    private static final Map<String, String> WORDED_IN = Map.of(
            "/Suspects/reason",
            "suspects.js",
            "/Block/kind",
            "buyer-story.js",
            "/UsedLimit/of",
            "buyer-limits.js",
            "/BuyerRecord/obstacles/kind",
            "buyers.js",
            "/Checks/checks/name",
            "sale-checks.js",
            "/ProductUpload/skipped/reason",
            "product-upload.js",
            "/Beacon/source",
            "sale-terms.js",
            "/NewSale/challenge",
            "sale-terms.js",
            "/SaleValues/challenge",
            "sale-terms.js");

    /** The pages choose a sentence or a step by these, and never show the value. */
    private static final Set<String> NEVER_SHOWN = Set.of(
            "/Problem/limitOf",
            "/Reconciliation/status",
            "/NewCheckout/device",
            "/RefundStatus",
            "/Dispute/status",
            "/Refund/source",
            "/Whereabouts",
            "/Challenge/type",
            "/Draw/waitingFor");

    /** Each text that could be an action, in a file that records changes. */
    private static final Pattern ACTION = Pattern.compile("\"((?!seckill\\.)[a-z_]+\\.(?!csv|xlsx)[a-z_]+)\"");

    private static final Pattern RECORDS_CHANGES = Pattern.compile("\\b(ChangeLog|Changes|ReportedChange)\\b");

    @Test
    void everyKindOfChangeHasItsWordsEvenWithoutItsDetail() throws IOException {
        List<String> actions = services()
                .filter(source -> RECORDS_CHANGES.matcher(source).find())
                .flatMap(source -> ACTION.matcher(source).results().map(found -> found.group(1)))
                .distinct()
                .toList();
        assertThat(actions).contains("sale.paused", "order.refunded", "block.lifted", "product.edited");
        ObjectNode page = new JsonMapper().createObjectNode().putNull("next");
        actions.forEach(action -> page.withArray("items")
                .addObject()
                .put("at", "2027-01-01T00:00:00Z")
                .put("by", "ops")
                .put("action", action)
                .put("subject", "one")
                .putNull("reason")
                .putNull("detail")
                .putNull("data"));
        Console console = asOperator("sales");
        console.page()
                .route(
                        "**/admin/v1/changes?*",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("application/json")
                                .setBody(page.toString())));

        console.go("changes");

        Locator sentences = console.row("ops").locator("td:nth-child(4)");
        assertThat(sentences).hasCount(actions.size());
        assertThat(sentences.allTextContents()).allMatch(text -> text.matches("[A-Z][^._]+\\."));
        assertThat(console.field("Changes to").locator("option").all())
                .extracting(option -> option.getAttribute("value"))
                .containsAll(actions.stream()
                        .map(action -> action.substring(0, action.indexOf('.')))
                        .toList());
        console.click("中文");
        console.awaitText("暂停了活动。");
        assertThat(sentences.allTextContents()).allMatch(text -> text.matches("\\p{IsHan}.*。"));
    }

    @Test
    void everyValueOfTheApisEnumerationsHasItsWordsAndEachTranslatedRefusalIsOneThatAServiceGives() throws IOException {
        Map<String, List<String>> enumerations = new TreeMap<>();
        collect(
                new YAMLMapper().readTree(Api.fetch(api.url("/docs")).body()).at("/components/schemas"),
                "",
                enumerations);
        assertThat(enumerations.keySet())
                .containsAll(NEVER_SHOWN)
                .containsAll(WORDED_IN.keySet())
                .contains("/SaleState", "/Difference/kind");
        enumerations.keySet().removeAll(NEVER_SHOWN);
        Console console = asOperator("sales");

        List<String> lacking = new ArrayList<>();
        for (Map.Entry<String, List<String>> one : enumerations.entrySet()) {
            String file = WORDED_IN.get(one.getKey());
            String source = file == null ? "" : Files.readString(CONSOLE.resolve(file));
            List<?> values = file == null
                    ? inModule(console, "common/words", "given.filter(it => module.word(it) === it)", one.getValue())
                    : one.getValue().stream()
                            .filter(name -> !source.contains(" " + name + ": "))
                            .toList();
            values.forEach(name -> lacking.add(one.getKey() + " " + name));
        }
        assertThat(lacking).isEmpty();

        String sources = String.join("\n", services().toList());
        assertThat(inModule(
                        console,
                        "console/refusal-texts",
                        "Object.keys(module.IN_CHINESE).flatMap(text => text.split('{}'))",
                        List.of()))
                .isNotEmpty()
                .filteredOn(part -> !sources.contains(part.toString().replaceAll("^[\\s'.]+|[\\s'.]+$", "")))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aRefusalNamesFieldsAsTheFormDoesAndTimesInTheChosenZone(Language in) {
        String sale = api.sale(
                "'mode': 'RAFFLE', 'entriesOpenAt': '2099-01-01T00:00:00Z', 'startsAt': '2099-01-02T00:00:00Z'", 1);
        Console console = asOperator(in, "sales/" + sale);
        Locator end = console.field(in.of("End", "结束时间"));
        Locator start = console.field(in.of("Start", "开始时间"));
        Locator audience = console.field(in.of("Only for this buyer list", "仅限买家名单"));
        console.click(in.of("Edit", "编辑"));

        end.fill("2099-01-01T09:00");
        console.submit();
        assertThat(end)
                .hasAccessibleDescription(in.of(
                        "“End” must be after the start, which is Jan 2, 2099, 08:00 GMT+8.",
                        "“结束时间”必须晚于开始时间 2099年1月2日 GMT+8 08:00。"));
        end.clear();
        start.fill("2098-01-01T09:00");
        console.submit();
        assertThat(start)
                .hasAccessibleDescription(in.of(
                        "“Start” must be after “Raffle: entries open”, which is Jan 1, 2099, 08:00 GMT+8.",
                        "“开始时间”必须晚于“抽签：报名开始时间” 2099年1月1日 GMT+8 08:00。"));
        start.fill("2099-01-02T08:00");
        audience.fill("title");
        console.submit();
        assertThat(console.dialog()).containsText(in.of("There is no buyer list 'title'.", "没有名为“title”的买家名单。"));
        audience.fill("blocked");
        console.submit();
        assertThat(audience)
                .hasAccessibleDescription(Pattern.compile(
                        in.of("^“Only for this buyer list” cannot be the list of blocked", "^“仅限买家名单”不能是封禁名单")));
    }

    /** From its source, since a bundle exports nothing. The language is English. */
    private static List<?> inModule(Console console, String name, String expression, List<String> given) {
        console.page().route("**/sources/**", route -> {
            String file = route.request().url().replaceFirst(".*/sources/", "");
            Route.FulfillOptions module = new Route.FulfillOptions().setContentType("text/javascript");
            route.fulfill(
                    file.equals("common/language.js")
                            ? module.setBody("export const t = (english) => english;")
                            : module.setPath(CONSOLE.resolveSibling(file)));
        });
        return (List<?>) console.page().evaluate("""
                async given => {
                  const module = await import('/sources/%s.js');
                  return %s;
                }""".formatted(name, expression), given);
    }

    /** Names in lower case, such as those of events and roles, are shown as they are typed elsewhere. */
    private static void collect(JsonNode schema, String path, Map<String, List<String>> found) {
        List<String> values = schema.path("enum")
                .valueStream()
                .map(JsonNode::asText)
                .filter(value -> value.matches("[A-Z_]+"))
                .toList();
        if (!values.isEmpty()) {
            found.put(path, values);
        }
        schema.forEachEntry((name, part) ->
                collect(part, Set.of("properties", "items").contains(name) ? path : path + "/" + name, found));
    }

    private static Stream<String> services() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String module : List.of("common", "gateway-service", "stock-service", "order-service")) {
            try (Stream<Path> files = Files.walk(Launcher.ROOT.resolve(module + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    sources.add(Files.readString(file));
                }
            }
        }
        return sources.stream();
    }
}
