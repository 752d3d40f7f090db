package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Docs;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.ShopSite;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clients as a stranger gets them: from their packages, in an empty project or in the example shop. */
class ClientsIT extends BuyerInBrowser {
    private static final Path CLIENTS = Launcher.ROOT.resolve("clients");

    @TempDir
    private Path project;

    @BeforeEach
    void needsNpm() {
        SearchPath.find("deployment.required", "npm");
    }

    @Test
    void theJavaScriptClientPassesItsOwnTests() {
        assertThat(run(
                        "node",
                        "--test",
                        "--test-reporter=tap",
                        CLIENTS.resolve("javascript/src/test/js/attempt.test.js")
                                .toString(),
                        CLIENTS.resolve("javascript/src/test/js/client.test.js").toString(),
                        CLIENTS.resolve("javascript/src/test/js/line.test.js").toString(),
                        CLIENTS.resolve("javascript/src/test/js/login.test.js").toString(),
                        CLIENTS.resolve("javascript/src/test/js/runtimes.test.js")
                                .toString(),
                        CLIENTS.resolve("javascript/src/test/js/sign-in.test.js")
                                .toString()))
                .containsPattern("# pass [1-9]")
                .contains("# fail 0");
    }

    @Test
    void theNpmPackageInstallsIntoAnEmptyProjectAndBuys() throws IOException {
        String sale = api.sale("'challenge': 'ALWAYS', 'test': true", 1);
        Files.writeString(project.resolve("package.json"), "{}");
        Files.writeString(project.resolve("buy.mjs"), """
                import { followSale } from "@seckill/client";
                const [gateway, sale, token] = process.argv.slice(2);
                const drop = followSale({ gateway, sale, getToken: () => token, metadata: { from: "npm" } });
                let paying;
                drop.subscribe((state) => {
                  if (state.refusal) throw state.refusal;
                  if (state.action) drop.buy();
                  if (state.phase === "AWAITING_PAYMENT") paying ??= drop.payTest(state.order.id);
                  if (state.phase === "PAID") drop.close();
                });""");

        run(
                "npm",
                "install",
                "--offline",
                "--no-audit",
                CLIENTS.resolve("javascript/target/seckill-client.tgz").toString());
        run("node", "buy.mjs", api.url(""), sale, api.token("ann"));

        assertThat(project.resolve("node_modules/@seckill/client/seckill.d.ts")).isNotEmptyFile();
        assertThat(api.asOperator("/orders?status=PAID&saleId=" + sale).json().findValuesAsText("from"))
                .containsExactly("npm");
    }

    @Test
    void theJavaClientInstallsIntoAnEmptyProjectAndBuys() throws IOException {
        Path source = CLIENTS.resolve("java/src/test");
        Files.writeString(
                project.resolve("pom.xml"),
                Files.readString(source.resolve("resources/empty-project.xml"))
                        .replace("<!-- the manual's lines -->", Docs.example("clients.md", "xml")));
        Files.copy(source.resolve("java/com/example/Backend.java"), project.resolve("Backend.java"));
        String client = CLIENTS.resolve("java/target/seckill-client").toString();

        run("mvn", "-q", "install:install-file", "-Dfile=" + client + ".jar", "-DpomFile=" + client + ".pom");
        run("mvn", "-q", "dependency:copy-dependencies");

        assertThat(run(
                        "java",
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        "target/dependency/*",
                        "Backend.java",
                        api.url("/"),
                        api.operatorKey,
                        api.token("ann")))
                .contains(
                        "the feed has order.paid for ann",
                        "a feed that names no types has [order.created, order.paid, order.addressed]",
                        "refused with 409",
                        "the notice is now null",
                        "the audit has 0 differences",
                        "the list has its member: true",
                        "the export has it: true");
    }

    @Test
    void aMemberBuysInTheExampleShopAndItsWarehouseHearsOfIt() throws IOException, InterruptedException {
        String sale = api.sale("'mode': 'QUEUE', 'test': true, 'tokenSeconds': 600", 3);
        Path log = stack.launcher.log("example");
        ProcessBuilder command = new ProcessBuilder(
                        Launcher.ROOT.resolve("examples/shop/run").toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment()
                .putAll(Map.of(
                        "SECKILL_HOME",
                        stack.launcher.home().toString(),
                        "SECKILL_NO_BUILD",
                        "1",
                        "MAVEN_OPTS",
                        "-XX:TieredStopAtLevel=1",
                        "SHOP_PORT",
                        Integer.toString(ShopSite.PORT),
                        "SHOP_SALE",
                        sale,
                        "SHOP_PASSWORD",
                        "of the tests"));
        Process shop = command.start();
        try {
            await().atMost(Stack.PATIENCE.multipliedBy(3))
                    .pollInterval(Duration.ofMillis(500))
                    .failFast(log + " tells why it ended", () -> !shop.isAlive())
                    .ignoreException(UncheckedIOException.class)
                    .until(() -> Api.fetch(ShopSite.URL).statusCode() == 200);
            Page page = phone();
            page.navigate(ShopSite.URL);
            page.getByText("Drop: 3 left").click();
            page.getByText("Sign in to take part").click();
            signIn(page, "alice");
            button(page, "Join the line").click();
            button(page, "Check out").click();
            button(page, "Pay now (test)").click();
            assertThat(page.getByText("It is yours")).isVisible();
            assertThat(page.navigate(ShopSite.URL + "/warehouse").status()).isEqualTo(403);
            assertThat(page.locator("h1")).hasText("This page is for our staff");
            assertThat(page.locator("header a"))
                    .hasText(new String[] {"Northside Running", "The drop", "Sign out alice"});
            assertThat(page.navigate(ShopSite.URL + "/no-such-page").status()).isEqualTo(404);
            assertThat(page.locator("h1")).hasText("There is no such page");

            Page second = phone();
            second.navigate(ShopSite.URL + "/login");
            signIn(second, "bob");
            button(second, "Join the line").click();
            button(second, "Check out").click();
            second.locator("a.primary[href^='/checkout/']").click();
            second.getByLabel("Coupon").fill("run10");
            button(second, "Apply").click();
            String checkout = second.url();
            assertThat(page.navigate(checkout).status())
                    .as("another member's order")
                    .isEqualTo(404);
            Page otherCart = second.context().newPage();
            otherCart.navigate(checkout);
            button(second, "Pay 1.08 CNY").click();
            awaitText(second, "It is paid");
            button(otherCart, "Pay 1.08 CNY").click();
            awaitText(otherCart, "cannot be paid any more");
            assertThat(api.asOperator("/payments?saleId=" + sale).json().findValuesAsText("discount"))
                    .containsExactly("0", "10");

            Page staff = phone();
            staff.navigate(ShopSite.URL + "/login");
            staff.context().clearCookies();
            signIn(staff, "warehouse");
            assertThat(staff.locator("h1")).hasText("That form has run out");
            staff.navigate(ShopSite.URL + "/warehouse");
            signIn(staff, "warehouse");
            assertThat(staff.locator("h1")).hasText("To ship");
            assertThat(staff.locator("header")).containsText("Warehouse");
            staff.waitForCondition(() -> staff.reload().text().contains(sale + "-0"));
            assertThat(Api.exchange(HttpRequest.newBuilder(URI.create(ShopSite.URL + "/seckill-events"))
                                    .headers(
                                            "Content-Type",
                                            "application/json",
                                            "webhook-id",
                                            "1",
                                            "webhook-timestamp",
                                            Long.toString(Instant.now().getEpochSecond()),
                                            "webhook-signature",
                                            "v1,AAAA")
                                    .POST(HttpRequest.BodyPublishers.ofString("{}")))
                            .statusCode())
                    .isEqualTo(401);
        } finally {
            shop.destroy();
            shop.waitFor();
        }
    }

    @Test
    void aBrowserGetsTheReferenceAndAProgramTheFile() throws IOException {
        Page page = phone();
        page.navigate(api.url("/docs"));
        page.getByText("Buy.", new Page.GetByTextOptions().setExact(true)).click();
        awaitText(page, "The same buyer, sale and key always give the same order");

        try (InputStream asJavaAsksByDefault =
                URI.create(api.url("/docs")).toURL().openStream()) {
            assertThat(new String(asJavaAsksByDefault.readAllBytes(), UTF_8)).contains("\nopenapi: 3.0.3\n");
        }
    }

    private static void signIn(Page page, String member) {
        page.locator("[name=username]").fill(member);
        page.locator("[name=password]").fill("of the tests");
        button(page, "Sign in").click();
    }

    private String run(String... words) {
        ProcessBuilder command = new ProcessBuilder(words).directory(project.toFile());
        command.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        Launcher.Result result = Launcher.finish(command);
        assertThat(result.exit()).as("%s%n%s", words[0], result.output()).isZero();
        return result.output();
    }
}
