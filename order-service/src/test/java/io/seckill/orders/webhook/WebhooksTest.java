package io.seckill.orders.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpServer;
import io.restassured.path.json.JsonPath;
import io.seckill.orders.OrderTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.json.JsonMapper;

/** Every receiver here is this test's own, on loopback. */
class WebhooksTest extends OrderTest {
    record Call(String path, Map<String, List<String>> headers, String body, int answered) {}

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final CountDownLatch testOver = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile int flakyStatus = 503;
    private volatile String retryAfter;
    private HttpServer server;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            int status = path.equals("/flaky") ? flakyStatus : path.equals("/moved") ? 307 : 204;
            calls.add(new Call(
                    path,
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                    status));
            if (path.equals("/silent")) {
                await().pollInSameThread().atMost(PATIENCE).until(() -> testOver.getCount() == 0);
            }
            if (path.equals("/slow")) {
                await().pollInSameThread()
                        .pollDelay(Duration.ofSeconds(12))
                        .atMost(PATIENCE)
                        .until(() -> true);
            }
            if (retryAfter != null) {
                exchange.getResponseHeaders().add("Retry-After", retryAfter);
            }
            exchange.getResponseHeaders().add("Location", url("/elsewhere"));
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        sql.update("DELETE FROM webhooks");
        testOver.countDown();
        server.stop(0);
        threads.shutdown();
    }

    @Test
    void aReceiverThatAnswers503GetsEveryEventLaterAndHoldsUpNoOther() throws Exception {
        cancel(awaitingPayment());
        create("/silent");
        String flaky = create("/flaky").getString("id");
        String secret = create("/good").getString("secret");
        IntStream.range(0, 40).forEach(n -> cancel(awaitingPayment()));

        await().atMost(PATIENCE)
                .until(() -> delivered("/good").size() == 40
                        && !failures(flaky).getList("items").isEmpty());
        assertThat(failures(flaky).getString("items[0].lastError")).contains("503");
        flakyStatus = 200;
        await().atMost(PATIENCE)
                .until(() -> delivered("/flaky").size() == 40
                        && failures(flaky).getList("items").isEmpty());

        List<Map<String, Object>> inFeed =
                get("x", "/admin/v1/events").jsonPath().getList("items");
        assertThat(delivered("/flaky")).isEqualTo(delivered("/good"));
        assertThat(delivered("/good"))
                .map(body -> new JsonPath(body).<String, Object>getMap(""))
                .containsExactlyInAnyOrderElementsOf(inFeed.subList(1, 41));
        for (Call call : calls) {
            if (call.path().equals("/good")) {
                new Webhook(secret).verify(call.body(), call.headers());
            }
        }
    }

    @Test
    void aReplacedSecretSignsBesideTheNewOneForADay() throws Exception {
        JsonPath hook = create("/good");
        String fresh = post("/admin/v1/webhooks/" + hook.getString("id") + "/secret", "")
                .jsonPath()
                .getString("secret");
        assertThat(fresh).isNotEqualTo(hook.getString("secret"));
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> calls.size() == 1);
        sql.update("UPDATE replaced_secrets SET signs_until = signs_until - INTERVAL 1 DAY");
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> calls.size() == 2);

        Webhook old = new Webhook(hook.getString("secret"));
        old.verify(calls.get(0).body(), calls.get(0).headers());
        assertThatThrownBy(() -> old.verify(calls.get(1).body(), calls.get(1).headers()))
                .hasMessageContaining("No matching signature");
        for (Call call : calls) {
            new Webhook(fresh).verify(call.body(), call.headers());
        }
    }

    @Test
    void anAdmissionIsNotSentToAWebhookThatHasNotAskedForItAndHoldsUpNothing() {
        create("/good");
        sql.update(
                "INSERT INTO ticket_events (id, sale_id, buyer_id, expires_at) VALUES ('s_upgrade', 's', 'ann', '2030-01-01')");
        sql.update("""
            INSERT INTO pending_events (order_seq, type, version, status, occurred_at)
            SELECT -seq, 'ADMITTED', 1, 'PENDING', NOW() FROM ticket_events WHERE id = 's_upgrade'""");
        feed.publish();
        cancel(awaitingPayment());

        await().atMost(PATIENCE).until(() -> !calls.isEmpty() && listed().getInt("items[0].pending") == 0);

        assertThat(delivered("/good")).singleElement().asString().contains("order.cancelled");
        JsonPath admitted = get("x", "/admin/v1/events?types=ticket.admitted").jsonPath();
        assertThat(admitted.getList("items.expiresAt", String.class))
                .singleElement()
                .asString()
                .startsWith("2030-01-01");
        assertThat(admitted.getString("next"))
                .as("a cursor passes what its filter skips")
                .isEqualTo(get("x", "/admin/v1/events").jsonPath().getString("next"));
    }

    @Test
    void aNewWebhookGetsEveryEventOfOrdersAndPayments() {
        assertThat(create("/good").getList("types", String.class))
                .hasSize(13)
                .contains("order.addressed", "payment.refund_failed", "payment.disputed")
                .allMatch(type -> type.matches("(order|payment)\\..*"));
    }

    @Test
    void aWebhookGetsOnlyTheTypesThatItHas() {
        create("/good");
        sql.update("UPDATE webhooks SET types = 'order.created,order.cancelled'");
        post("/admin/v1/webhooks", "{'url': '" + url("/extended") + "', 'types': ['order.extended']}")
                .then()
                .statusCode(201);
        String order = awaitingPayment();
        post("/internal/v1/sales/s/extensions", "{'key': 'k', 'seconds': 60, 'by': 'ops'}")
                .then()
                .statusCode(200);
        cancel(order);

        await().atMost(PATIENCE).until(() -> calls.size() >= 2 && listed().getInt("items.sum { it.pending }") == 0);

        assertThat(delivered("/good")).singleElement().asString().contains("order.cancelled");
        assertThat(delivered("/extended")).singleElement().asString().contains("order.extended");
        assertThat(post("/admin/v1/webhooks", "{'url': '" + url("/good") + "', 'types': ['order.lost']}")
                        .asString())
                .contains("must name only these");
    }

    @Test
    void aDeliveryIsGivenUpAfterADayAndAnOperatorCanSendItAgain() {
        String id = create("/flaky").getString("id");
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> sql.update("UPDATE deliveries SET queued_at = '2020-01-01'") == 1);
        await().atMost(PATIENCE)
                .until(() -> get("x", "/admin/v1/webhooks").jsonPath().getInt("items[0].givenUp") == 1);
        flakyStatus = 200;

        assertThat(post("/admin/v1/webhooks/" + id + "/retries", "").jsonPath().getInt("retried"))
                .isEqualTo(1);

        await().atMost(PATIENCE).until(() -> delivered("/flaky").size() == 1);
    }

    @Test
    void a410DisablesTheWebhookAndItsEventsWaitUntilItIsRetried() {
        flakyStatus = 410;
        String id = create("/flaky").getString("id");
        assertThat(listed().getBoolean("items[0].disabled")).isFalse();
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> !failures(id).getList("items").isEmpty());
        assertThat(listed().getBoolean("items[0].disabled")).isTrue();
        assertThat(failures(id).getString("items[0].lastError")).contains("410", "disabled");

        staysUncalledAndThenGetsEverythingOnRetry(id, 2);
        assertThat(listed().getBoolean("items[0].disabled")).isFalse();
    }

    @Test
    void retryAfterHoldsBackEveryEventOfThatReceiver() {
        retryAfter = "600";
        String id = create("/flaky").getString("id");
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> !failures(id).getList("items").isEmpty());
        JsonPath failure = failures(id).setRootPath("items[0]");
        assertThat(Duration.between(
                        Instant.parse(failure.getString("lastTriedAt")),
                        Instant.parse(failure.getString("nextAttemptAt"))))
                .hasSeconds(600);

        staysUncalledAndThenGetsEverythingOnRetry(id, 1);
    }

    @Test
    void deliveriesGoOnByThemselvesAfterAPause() {
        flakyStatus = 429;
        retryAfter = "2";
        String id = create("/flaky").getString("id");
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> !failures(id).getList("items").isEmpty());
        flakyStatus = 200;
        await().atMost(PATIENCE).until(() -> delivered("/flaky").size() == 1);
    }

    private void staysUncalledAndThenGetsEverythingOnRetry(String id, int retried) {
        flakyStatus = 200;
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> listed().getInt("items[0].pending") == 2);
        await().during(Duration.ofSeconds(3)).atMost(PATIENCE).until(() -> calls.size() == 1);

        assertThat(post("/admin/v1/webhooks/" + id + "/retries", "").jsonPath().getInt("retried"))
                .isEqualTo(retried);
        await().atMost(PATIENCE).until(() -> delivered("/flaky").size() == 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            503 |                               | 0
            429 |                               | 5
            502 |                               | 5
            504 | soon                          | 5
            429 | 120                           | 120
            503 | Thu, 01 Jan 1970 00:01:30 GMT | 30
            503 | Thu, 01 Jan 1970 00:00:00 GMT | 0
            503 | 999999999999999999            | 3600
            """)
    void aReceiverIsLeftAloneForAsLongAsItAsksUpToAnHour(int status, String header, long seconds) {
        assertThat(Failure.answered(status, header, Instant.ofEpochSecond(60)).pause())
                .hasSeconds(seconds);
    }

    @Test
    @Tag("slow")
    void aReceiverMayTakeTwelveSeconds() {
        create("/slow");
        cancel(awaitingPayment());
        await().atMost(PATIENCE).until(() -> !calls.isEmpty() && listed().getInt("items[0].pending") == 0);
        assertThat(calls).hasSize(1);
    }

    private static JsonPath listed() {
        return get("x", "/admin/v1/webhooks").jsonPath();
    }

    @Test
    void thePausesStartAtASecondAndGoOnForADay() {
        Delivery delivery = new Delivery(1, Instant.EPOCH, 0, null, null, Instant.EPOCH);
        List<Long> attempts = new ArrayList<>();
        while (delivery.nextAttemptAt() != null) {
            attempts.add(delivery.nextAttemptAt().getEpochSecond());
            delivery = delivery.failed(delivery.nextAttemptAt(), Failure.of("503"));
        }

        assertThat(attempts)
                .startsWith(0L, 1L, 3L, 7L, 15L)
                .last()
                .satisfies(last -> assertThat(last).isBetween(86_400L, 86_400L + 900));
    }

    @Test
    void aRedirectIsAFailureAndIsNotFollowed() {
        String id = create("/moved").getString("id");
        cancel(awaitingPayment());

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(failures(id).getString("items[0].lastError"))
                        .contains("redirects are not followed"));
        assertThat(calls).extracting(Call::path).containsOnly("/moved");
    }

    @Test
    void withoutTheSettingALoopbackReceiverIsRefusedAtCreationAndAtDelivery(
            @Autowired JsonMapper json, @Autowired WebhookMapper webhooks, @Autowired Webhooks changes) {
        AddressGuard strict = new AddressGuard("");
        cancel(awaitingPayment());
        feed.publish();
        WebhookSender sender = new WebhookSender(strict, json, Clock.systemUTC());
        WebhookController controller = new WebhookController(webhooks, feed, changes, strict);

        for (String url : List.of(url("/good"), url("/good").replace("127.0.0.1", "localhost"))) {
            assertThatThrownBy(() -> controller.create(("{\"url\": \"" + url + "\"}").getBytes(UTF_8), "ops"))
                    .hasMessageContaining("SECKILL_WEBHOOKS_ALLOWED_NETWORKS");
            assertThat(sender.deliver(
                                    url,
                                    List.of("whsec_AAAA"),
                                    feed.at(List.of(feed.head())).get(0))
                            .orElseThrow()
                            .error())
                    .contains("SECKILL_WEBHOOKS_ALLOWED_NETWORKS");
        }
        sender.destroy();
        assertThat(calls).isEmpty();
    }

    @Test
    void anAddressHasOneWebhookAndMustBeAWebAddress() {
        assertThat(create("/good").getString("secret"))
                .isEqualTo(create("/good").getString("secret"));

        assertThat(Stream.of(
                                "nonsense",
                                "http://",
                                url("/a b"),
                                url("/").replace("http", "ftp"),
                                url("/").replace("//", "//user:pw@"))
                        .map(url -> post("/admin/v1/webhooks", "{'url': '" + url + "'}")
                                .statusCode()))
                .containsOnly(400);
        assertThat(get("x", "/admin/v1/webhooks").asString())
                .containsOnlyOnce("wh_")
                .doesNotContain("whsec_");
    }

    private Set<String> delivered(String path) {
        return calls.stream()
                .filter(call -> call.path().equals(path) && call.answered() < 300)
                .map(Call::body)
                .collect(Collectors.toSet());
    }

    private JsonPath create(String path) {
        return post("/admin/v1/webhooks", "{'url': '" + url(path) + "'}")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    private static JsonPath failures(String id) {
        return get("x", "/admin/v1/webhooks/" + id + "/failures").jsonPath();
    }

    private String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }
}
