package io.seckill.system.medusa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Docs;
import io.seckill.system.stack.ShopSite;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;

/** The plugin in a real Medusa. {@code .ci/release medusa} runs it. A drop's price is 100 euros. */
@EnabledIfEnvironmentVariable(named = "MEDUSA_HOME", matches = ".+")
class MedusaIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static Stack stack;
    private static Api api;
    private static Medusa medusa;
    private static Store store;

    @BeforeAll
    static void install() throws IOException {
        stack = Stack.get();
        api = stack.api;
        medusa = new Medusa(stack);
        store = new Store(medusa);
    }

    @AfterEach
    void theShopAnsweredNo500() {
        List<String> errors = List.copyOf(store.serverErrors);
        store.serverErrors.clear();
        assertThat(errors).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (medusa != null) {
            medusa.close();
        }
    }

    @ParameterizedTest(name = "killed half-way: {0}")
    @ValueSource(strings = {"nothing", "medusa", "seckill"})
    void fiveThousandWantAHundred(String killed) {
        drop(killed, 100, 120);
        long began = System.nanoTime();
        List<Answer> answers = Crowd.of(Store.CUSTOMERS, 32, n -> buy(killed, "cus_" + n));
        List<Integer> winners = IntStream.range(0, answers.size())
                .filter(n -> answers.get(n).status() == 202)
                .boxed()
                .toList();
        AtomicInteger bought = new AtomicInteger();
        Crowd.of(winners.size(), 8, n -> {
            checkOutUntilPaid(
                    "cus_" + winners.get(n), answers.get(winners.get(n)).orderId());
            if (bought.incrementAndGet() == 50) {
                kill(killed);
            }
            return n;
        });

        assertThat(winners).hasSize(100);
        String orders = " FROM \"order\" o %s WHERE o.metadata->>'seckill_order' ^@ '" + killed + "_' AND o.status ";
        soon(() -> assertThat(medusa.sql("SELECT o.metadata->>'seckill_order', o.id, ROUND(p.amount * 100)"
                        + orders.formatted(
                                "LEFT JOIN order_payment_collection l ON l.order_id = o.id LEFT JOIN payment p USING (payment_collection_id)")
                        + "<> 'canceled'"))
                .hasSize(100)
                .containsExactlyInAnyOrderElementsOf(stack.orderDb.queryForList(
                        "SELECT CAST(CONCAT_WS('|', order_id, reference, amount) AS CHAR) FROM payments WHERE sale_id = ?",
                        String.class,
                        killed)));
        assertThat(api.asOperator("/sales/" + killed + "/stats").text("net")).isEqualTo(Long.toString(100 * 12_600));
        assertThat(api.settledAudit(killed).get("differences")).isEmpty();
        soon(() -> assertThat(store.available(killed)).isEqualTo(20));
        System.out.printf(
                "With %s killed: %d s, and %s orders were cut short%n",
                killed,
                Duration.ofNanos(System.nanoTime() - began).toSeconds(),
                medusa.sql("SELECT COUNT(*)" + orders.formatted("") + "= 'canceled'")
                        .get(0));
    }

    private static void kill(String side) {
        if (side.equals("medusa")) {
            medusa.kill();
            medusa.start();
        } else if (side.equals("seckill")) {
            stack.without(List.of("gateway", "seckill", "stock", "order"), () -> {});
        }
    }

    /** A trigger holds the checkout at the insert into this table, where the shop is then killed. */
    @ParameterizedTest
    @ValueSource(strings = {"order_cart", "payment"})
    void aCrashInTheMiddleOfACheckoutLeavesOnePaidOrder(String table) {
        drop(table, 1, 1);
        String win = win(table, "cus_1");
        String cart = cart("cus_1", win);
        store.beginToPay("cus_1", cart).ok();
        medusa.sql("""
                CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(600); END $$;
                CREATE TRIGGER stall BEFORE INSERT ON %s FOR EACH ROW EXECUTE FUNCTION stall();""".formatted(table));
        String stalled = " FROM pg_stat_activity WHERE wait_event = 'PgSleep';";

        CompletableFuture<Store.Reply> repeated = CompletableFuture.supplyAsync(() -> store.complete("cus_1", cart));
        soon(() -> assertThat(medusa.sql("SELECT 1" + stalled)).isNotEmpty());
        medusa.kill();
        medusa.sql("SELECT pg_terminate_backend(pid)" + stalled + " DROP FUNCTION stall CASCADE");
        medusa.start();

        assertThat(repeated.join().at("/message")).contains("broke off");
        String order = checkOutUntilPaid("cus_1", win);
        assertThat(api.awaitOrder(win, "PAID").json().findValuesAsText("reference"))
                .containsExactly(order);
        assertThat(medusa.sql(
                        "SELECT status FROM \"order\" WHERE metadata->>'seckill_order' = '" + win + "' ORDER BY id"))
                .containsExactly("canceled", "pending");
        assertThat(store.available(table)).isZero();
    }

    @Test
    void onlyAWinnerGetsTheVariantOnceAndAtTheDropsTermsUntilItEnds() {
        String variant = store.variant("guarded", 5);
        String early = plainCart("cus_1", variant);
        store.beginToPay("cus_1", early).ok();
        tryDrop("guarded", variant, 3, "").ok();
        assertThat(store.available("guarded")).isEqualTo(2);
        String win = win("guarded", "cus_2");

        assertThat(store.complete("cus_1", early).at("/message")).contains("only in a drop");
        assertThat(store.pay("cus_2", plainCart("cus_2", variant)).at("/message"))
                .contains("only in a drop");
        assertThat(tryCart("cus_1", win).status()).isEqualTo(404);
        String grown = cart("cus_2", win);
        assertThat(cart("cus_2", win)).isEqualTo(grown);
        String line = "/store/carts/" + grown + "/line-items/"
                + store.as("cus_2", "/store/carts/" + grown, "").at("/cart/items/0/id");
        store.as("cus_2", line, "{'quantity': 2}").ok();
        assertThat(store.pay("cus_2", grown).at("/message")).contains("no longer what you have won");

        List<String> carts = List.of(grown, cart("cus_2", win));
        store.as("cus_2", line, "{'quantity': 1}").ok();
        List<Store.Reply> both = Crowd.of(2, 2, n -> store.pay("cus_2", carts.get(n)));
        assertThat(both).map(Store.Reply::status).containsExactlyInAnyOrder(200, 400);
        api.awaitOrder(win, "PAID");
        int paid = both.get(0).status() == 200 ? 0 : 1;
        assertThat(store.complete("cus_2", carts.get(paid)).at("/order/id"))
                .isEqualTo(both.get(paid).at("/order/id"));

        api.close("guarded");
        soon(() -> assertThat(store.available("guarded")).isEqualTo(4));
        soon(() ->
                assertThat(api.asOperator("/products/guarded-1").text("stock")).isEqualTo("1"));
        soon(() -> store.pay("cus_1", early).ok());
        assertThat(store.pay("cus_2", carts.get(1 - paid)).at("/message")).contains("This win is over");
    }

    @Test
    void neitherTheClockNorTheBuyerNorAnOutageEndsTheCardStepAndACouponIsADiscount() {
        drop("card", 2, 2);
        String win = win("card", "cus_1");
        String left = win("card", "cus_2");
        String cart = cart("cus_1", win);
        String late = cart("cus_2", left);
        store.as("cus_1", "/store/carts/" + cart + "/promotions", "{'promo_codes': ['TEN']}")
                .ok();
        store.beginToPay("cus_1", cart).ok();

        assertThat(api.cancel("cus_1", win).status()).isEqualTo(409);
        stack.orderDb.update("UPDATE orders SET expires_at = UTC_TIMESTAMP(3) WHERE sale_id = 'card'");
        api.awaitOrder(left, "EXPIRED");
        assertThat(store.pay("cus_2", late).at("/message")).contains("This win is over");
        stack.without(List.of("order"), () -> store.complete("cus_1", cart).ok());

        JsonNode payment = api.awaitOrder(win, "PAID").json().at("/payments/0");
        assertThat(List.of("amount", "extras", "discount", "checkout"))
                .map(field -> payment.get(field).asText())
                .containsExactly("11400", "2400", "1000", cart);
        soon(() -> assertThat(store.available("card"))
                .as("the expired win's unit is the drop's again")
                .isZero());
    }

    @Test
    void refundsCancelsAndVoidsFollowInBothDirectionsAlsoOverACrash() {
        drop("books", 3, 3);
        List<String> wins = Crowd.of(3, 1, n -> win("books", "cus_" + n));
        List<String> orders = Crowd.of(3, 1, n -> checkOutUntilPaid("cus_" + n, wins.get(n)));
        List<String> payments = orders.stream().map(MedusaIT::paymentOf).toList();
        wins.forEach(win -> api.awaitOrder(win, "PAID"));
        store.admin("/payments/" + payments.get(0) + "/capture", "{}");
        store.admin("/payments/" + payments.get(1) + "/capture", "{}");

        store.admin("/payments/" + payments.get(0) + "/refund", "{'amount': 10.1}");
        api.awaitInOrder(wins.get(0), "/refunded", "1010");
        api.refund(wins.get(0), orders.get(0), "'amount': 500, 'reference': 'in the console'");
        soon(() -> assertThat(refunded(payments.get(0))).isEqualTo("1510"));

        stack.without(List.of("order"), () -> {
            store.admin("/orders/" + orders.get(2) + "/cancel", "{}");
            medusa.kill();
        });
        api.voidOrders("books", "{'orderIds': ['" + wins.get(1) + "'], 'restock': true}");
        medusa.start();

        api.awaitInOrder(wins.get(1), "/payments/0/outcome", "REFUNDED");
        assertThat(shown(orders.get(1)).at("/order/status")).isEqualTo("canceled");
        assertThat(refunded(payments.get(1))).isEqualTo("12600");
        api.awaitOrder(wins.get(2), "REFUNDED");
        api.awaitRemaining("books", 2);
        soon(() -> assertThat(store.available("books")).isZero());
        assertThat(api.asOperator("/sales/books/stats").text("net")).isEqualTo(Long.toString(12_600 - 1_510));
        assertThat(refunded(payments.get(0))).isEqualTo("1510");
        checkOutUntilPaid("cus_9", win("books", "cus_9"));
    }

    @Test
    void aCancelWhoseRefundFailedOrWasCutShortStillEndsWithTheMoneyBack() {
        drop("failed", 2, 2);
        List<String> wins = Crowd.of(2, 1, n -> win("failed", "cus_" + n));
        List<String> orders = Crowd.of(2, 1, n -> checkOutUntilPaid("cus_" + n, wins.get(n)));
        List<String> payments = orders.stream().map(MedusaIT::paymentOf).toList();
        wins.forEach(win -> api.awaitOrder(win, "PAID"));
        store.admin("/payments/" + payments.get(0) + "/capture", "{'amount': 60}");
        store.admin("/payments/" + payments.get(1) + "/capture", "{}");

        medusa.sql("""
                UPDATE "order" SET status = 'canceled', canceled_at = now() WHERE id IN ('%s', '%s');
                INSERT INTO refund (id, payment_id, amount, raw_amount, status, idempotency_key, updated_at)
                VALUES ('ref_1', '%s', 126, '{"value": "126", "precision": 20}', 'pending', 'k', '2020-01-01');""".formatted(orders.get(0), orders.get(1), payments.get(1)));

        wins.forEach(win -> api.awaitOrder(win, "REFUNDED"));
        assertThat(payments).map(MedusaIT::refunded).containsExactly("6000", "12600");
        api.awaitRemaining("failed", 2);
    }

    @Test
    void aShippedOrderThatIsVoidedIsRefundedAndNeitherCancelledNorSoldAgain() {
        drop("shipped", 1, 1);
        String win = win("shipped", "cus_1");
        String order = checkOutUntilPaid("cus_1", win);
        api.awaitOrder(win, "PAID");
        store.admin("/payments/" + paymentOf(order) + "/capture", "{}");
        String line = store.admin("GET", "/orders/" + order, "").at("/order/items/0/id");
        store.admin("/orders/" + order + "/fulfillments", "{'items': [{'id': '" + line + "', 'quantity': 1}]}");
        await().atMost(Stack.PATIENCE)
                .until(() -> !stack.orderDb
                        .queryForList("SELECT 1 FROM shipments WHERE order_id = ?", win)
                        .isEmpty());

        api.voidOrders("shipped", "{'orderIds': ['" + win + "']}");

        assertThat(api.awaitInOrder(win, "/payments/0/outcome", "REFUNDED")
                        .path("restocked")
                        .asText())
                .isEqualTo("false");
        assertThat(refunded(paymentOf(order))).isEqualTo("12600");
        assertThat(shown(order).at("/order/status")).isEqualTo("pending");
    }

    @Test
    void aDropThatCannotBeMadeLeavesNothingBehindAndARepeatMakesOne() {
        String variant = store.variant("made", 5);

        assertThat(tryDrop("made", variant, 6, "").at("/message")).contains("Not enough stock");
        assertThat(tryDrop("made", variant, 4, "'mode': 'LOTTERY'").at("/message"))
                .contains("'mode'");
        assertThat(tryDrop("made", "variant_none", 4, "").at("/message")).contains("no variant");
        api.asOperator("/products", "{'sku': 'taken-1', 'name': 'The own', 'listPrice': 1, 'stock': 1}");
        assertThat(tryDrop("taken", variant, 4, "").at("/message")).contains("a product 'taken-1' already");
        assertThat(api.asOperator("/products/taken-1").status()).isEqualTo(200);
        assertThat(store.available("made")).isEqualTo(5);

        tryDrop("made", variant, 3, "").ok();
        assertThat(tryDrop("made", variant, 3, "").at("/drop/status")).isEqualTo("OPEN");
        assertThat(tryDrop("made", variant, 2, "").at("/message")).contains("other terms");
        assertThat(store.available("made")).isEqualTo(2);
        assertThat(store.send("POST", "/admin/seckill/drops", "", "{}").status())
                .isEqualTo(401);
    }

    @Test
    void aBrowserGoesFromTheShopsSignInToItsPaidOrder() throws IOException {
        drop("spring-drop", 1, 1);
        String account = "{'email': 'ann@example.com', 'password': '" + medusa.secret + "'}";
        String registered = store.send("POST", "/auth/customer/emailpass/register", "", account)
                .at("/token");
        store.send("POST", "/store/customers", registered, "{'email': 'ann@example.com'}")
                .ok();
        String storefront = new ClassPathResource("medusa-storefront.html")
                .getContentAsString(UTF_8)
                .replace("@WIDGET@", Docs.example(Medusa.README, "html"))
                .replace("https://sale.example.com", stack.publicUrl)
                .replace("https://medusa.example.com", medusa.url)
                .replace("@MEDUSA@", medusa.url)
                .replace("@KEY@", store.key)
                .replace("@SHIPPING@", store.shipping)
                .replace("@PASSWORD@", medusa.secret);

        try (ShopSite site = new ShopSite(api, "")) {
            site.serve("/", "text/html", "frame-ancestors 'none'", () -> storefront);
            Page page = CHROMIUM.device("en-US");
            page.navigate(ShopSite.URL);
            page.getByText("Sign in to take part").first().click();
            page.getByLabel("Email").fill("ann@example.com");
            Chromium.button(page, "Sign in").click();
            Chromium.button(page, "Buy now").click();
            page.getByText("Pay now").click();
            Chromium.awaitText(page, "Items: 100");
            Chromium.button(page, "Place the order").click();
            page.getByText("It is yours").waitFor();
        }

        assertThat(medusa.sql("SELECT status FROM \"order\" WHERE email = 'ann@example.com'"))
                .containsExactly("pending");
    }

    private static void drop(String id, int units, int inTheShop) {
        tryDrop(id, store.variant(id, inTheShop), units, "").ok();
    }

    private static Store.Reply tryDrop(String id, String variant, int units, String terms) {
        return store.admin(
                "POST", "/seckill/drops", """
                {'id': '%s', 'region_id': '%s', 'location_id': '%s', 'variants': [{'id': '%s', 'stock': %d, 'price': 100}],
                 'sale': {%s}}""".formatted(id, store.region, store.location, variant, units, terms));
    }

    private static Answer buy(String drop, String customer) {
        String token = store.as(customer, "/seckill/token", "").ok().json().asText();
        return api.patiently(() ->
                api.post("/api/v1/sales/" + drop + "/purchases", token, "{}").header("Idempotency-Key", "k"));
    }

    private static String win(String drop, String customer) {
        String order = Api.until(() -> buy(drop, customer), answer -> answer.status() == 202)
                .orderId();
        api.awaitOrder(order, "AWAITING_PAYMENT");
        return order;
    }

    /** As a buyer would: after a refusal they start again from the drop. The id of the shop's order. */
    private static String checkOutUntilPaid(String customer, String win) {
        for (int tries = 0; tries < 3; tries++) {
            Store.Reply paid = store.pay(customer, cart(customer, win));
            if (paid.status() == 200) {
                return paid.at("/order/id");
            }
            assertThat(paid.at("/message")).contains("broke off");
        }
        throw new AssertionError(win + " could not be paid");
    }

    private static Store.Reply tryCart(String customer, String win) {
        return store.as(customer, "/store/seckill/wins/" + win + "/cart", "{}");
    }

    private static String cart(String customer, String win) {
        return tryCart(customer, win).ok().at("/cart_id");
    }

    private static String plainCart(String customer, String variant) {
        return store.as(
                        customer,
                        "/store/carts",
                        "{'region_id': '%s', 'items': [{'variant_id': '%s', 'quantity': 1}]}"
                                .formatted(store.region, variant))
                .ok()
                .at("/cart/id");
    }

    private static Store.Reply shown(String order) {
        return store.admin("GET", "/orders/" + order + "?fields=status,*payment_collections.payments", "")
                .ok();
    }

    private static String paymentOf(String order) {
        return shown(order).at("/order/payment_collections/0/payments/0/id");
    }

    private static String refunded(String payment) {
        return medusa.sql("SELECT ROUND(SUM(amount) * 100) FROM refund WHERE status = 'succeeded' AND payment_id = '"
                        + payment + "'")
                .get(0);
    }

    private static void soon(ThrowingRunnable check) {
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofSeconds(1)).untilAsserted(check);
    }
}
