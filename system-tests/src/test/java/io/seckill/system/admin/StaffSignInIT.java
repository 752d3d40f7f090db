package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import io.seckill.system.stack.StaffProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StaffSignInIT extends ConsoleScreens {
    private static String gateway;
    private static String otherGateway;
    private static StaffProvider provider;

    @BeforeAll
    static void startProvider(@TempDir Path folder) throws IOException {
        Api api = Stack.get().api;
        gateway = api.url("");
        otherGateway = api.url("");
        provider = new StaffProvider(folder, gateway + "/console/");
    }

    @AfterAll
    static void stopProvider() {
        if (provider != null) {
            provider.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSignInThatOneGatewayBeginsAndAnotherFinishesPutsTheMembersNameOnChanges(Language in) {
        String sale = api.sale("", 1);
        Console console = new Console(CHROMIUM.device(in.of("en-US", "zh-CN")));
        console.page()
                .route(
                        "**/admin/v1/sessions",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setResponse(route.fetch(
                                        new Route.FetchOptions().setUrl(otherGateway + "/admin/v1/sessions")))));

        signIn(console, in, "sales/" + sale + "/timeline", "li");

        assertThat(console.page()).hasURL(gateway + "/console/#/sales/" + sale + "/timeline");
        console.click(in.of("Pause", "暂停"));
        console.finish();
        assertThat(console.row(in.of("Paused the sale.", "暂停了活动。"))).containsText("李雷 <li@example.com>");
    }

    @Test
    void aViewersSessionReadsOnEveryGatewayChangesNothingAndCannotBeAltered() {
        assertThat(otherGateway).isNotEqualTo(gateway);
        String sale = api.sale("", 1);
        Console console = new Console(CHROMIUM.device("en-US"));
        signIn(console, Language.ENGLISH, "sales", "vera");
        assertThat(console.page().locator("header")).containsText("Vera <vera@example.com> · viewer");
        String token = tokenIn(console);

        for (int copy = 0; copy < 2; copy++) {
            assertThat(api.send(api.request("/admin/v1/changes", token)).status())
                    .isEqualTo(200);
        }
        for (String path :
                List.of("/sales/" + sale + "/voids", "/sales/" + sale + "/extensions", "/webhooks/any/secret")) {
            assertThat(api.send(api.post("/admin/v1" + path, token, "{}")).status())
                    .isEqualTo(403);
        }
        for (String path : List.of("/buyers/ann", "/products/" + sale + "-0")) {
            assertThat(api.send(api.request("/admin/v1" + path, token).DELETE()).status())
                    .isEqualTo(403);
        }
        assertThat(api.send(api.request("/admin/v1/changes", token.substring(0, token.length() - 4)))
                        .status())
                .isEqualTo(401);
    }

    @ParameterizedTest
    @CsvSource({"guest, names none of the roles", "stranger, The provider refused the sign-in: access_denied"})
    void somebodyWithoutARoleOrAnAccountIsToldWhy(String account, String why) {
        Console console = new Console(CHROMIUM.device("en-US"));

        signIn(console, Language.ENGLISH, "sales", account);

        console.awaitText(why);
        assertThat(console.field("API key")).isVisible();
    }

    @Test
    void theConsoleRenewsItsTokenWithTheProvidersRoleOfTheMomentUntilTheMemberIsRemoved() throws IOException {
        provider.setRoles("max", "seckill-operator");
        Console console = new Console(CHROMIUM.device("en-US"));
        console.page().clock().install();
        signIn(console, Language.ENGLISH, "sales", "max");
        assertThat(console.page().locator("header")).containsText("max <max@example.com> · operator");

        JsonNode kept = renewal(console, 200);
        assertThat(Instant.parse(kept.get("expiresAt").asText()))
                .isBefore(Instant.now().plus(Duration.ofMinutes(15)));
        assertThat(roleOf(kept)).isEqualTo("operator");

        provider.setRoles("max", "seckill-viewer");
        assertThat(roleOf(renewal(console, 200))).isEqualTo("viewer");

        provider.setRoles("max");
        assertThat(renewal(console, 401).get("detail").asText()).contains("invalid_grant");
    }

    @Test
    void aMemberWhoHasLostEveryRoleGetsNoNewTokenAndSigningOutLeavesNothingToRenewWith() throws IOException {
        provider.setRoles("ida", "seckill-shop");
        Console console = new Console(CHROMIUM.device("en-US"));
        console.page().clock().install();
        signIn(console, Language.ENGLISH, "sales", "ida");
        console.click("Sign out");
        assertThat(console.page().evaluate("sessionStorage['seckill.renewal']")).isEqualTo("null");
        console.click("Sign in with your staff account");
        assertThat(console.page().locator("header")).containsText("· shop");

        provider.setRoles("ida", "operator");

        assertThat(renewal(console, 403).get("detail").asText()).contains("names none of the roles");
    }

    /** What the console is told when it asks by itself, once ten minutes have passed in the browser. */
    private static JsonNode renewal(Console console, int status) throws IOException {
        Response answer = console.page()
                .waitForResponse(
                        "**/admin/v1/sessions", () -> console.page().clock().fastForward("10:00"));
        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
        JsonNode session = new ObjectMapper().readTree(answer.text());
        if (status == 200) {
            console.page()
                    .waitForCondition(
                            () -> tokenIn(console).equals(session.get("token").asText()));
        }
        return session;
    }

    private String roleOf(JsonNode session) throws IOException {
        String key = Api.exchange(
                        api.request("/admin/v1/key", session.get("token").asText()))
                .body();
        return new ObjectMapper().readTree(key).path("role").asText();
    }

    private static String tokenIn(Console console) {
        return (String) console.page().evaluate("JSON.parse(sessionStorage['seckill.key'])");
    }

    private static void signIn(Console console, Language in, String screen, String account) {
        console.page().navigate(gateway + "/console/#/" + screen);
        console.click(in.of("Sign in with your staff account", "使用员工账号登录"));
        console.field("Account").fill(account);
        console.click("Go");
    }
}
