package io.seckill.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's services start on what each release has stored, and go on where it stopped. */
@Tag("slow")
class SamplesIT {
    private final Set<String> delivered = ConcurrentHashMap.newKeySet();
    private HttpServer shop;
    private Stack stack;
    private Api api;
    private Map<String, String> told;

    static Stream<String> releases() {
        return Stream.of(Sample.of("").folder().toFile().list()).sorted();
    }

    @BeforeEach
    void openTheShop() throws IOException {
        shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        shop.createContext("/", exchange -> {
            delivered.add(exchange.getRequestHeaders().getFirst("webhook-id"));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        shop.start();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void storedDataOpensWhole(String release) throws IOException {
        Sample sample = Sample.of(release);
        told = sample.told();
        stack = Stack.onBareServers("samples", servers -> {
            sample.restore(servers);
            servers.orderDb.update(
                    "UPDATE webhooks SET url = ?",
                    "http://127.0.0.1:" + shop.getAddress().getPort() + "/");
            servers.launcher.run("start", "gateway", "seckill", "stock", "order");
        });
        api = stack.api;

        eventsOnTheirWayArrive();
        redisStillKnowsItsBuyers();
        theLineGoesOn();
        theDatabasesKeepTheirRecords();
        if (!release.equals("0.1.0")) {
            theCampaignGoesOn();
        }
        theShopGetsTheWebhooksThatItHadRefused();
        for (String sale : List.of("drop", "split", "line")) {
            assertThat(api.settledAudit(sale).get("differences")).isEmpty();
            assertThat(api.asOperator("/sales/" + sale).text("generation"))
                    .as("%s was read, and not rebuilt", sale)
                    .isEqualTo("1");
        }
    }

    @AfterEach
    void stop() {
        shop.stop(0);
        if (stack != null) {
            stack.close();
        }
    }

    /** Erin's purchase, Carol's release and in 0.1.0 Dave's verdict were in Kafka, and Frank's purchase in Redis's outbox. */
    private void eventsOnTheirWayArrive() {
        assertThat(stack.settledOrders("drop", 6))
                .isEqualTo(Map.of(
                        told.get("alice"), "PAID",
                        told.get("bob"), "CANCELLED",
                        told.get("carol"), "CANCELLED",
                        told.get("dave"), "AWAITING_PAYMENT",
                        told.get("erin"), "AWAITING_PAYMENT",
                        told.get("frank"), "AWAITING_PAYMENT"));
        api.awaitRemaining("drop", 6);
        assertThat(List.of("alice", "dave", "erin"))
                .map(buyer -> api.asOperator("/orders/" + told.get(buyer))
                        .json()
                        .at("/metadata/city")
                        .asText())
                .containsOnly("北京");
        assertThat(api.asOperator("/dead-letters").json().findValuesAsText("topic"))
                .containsExactly("seckill.releases.v1");
    }

    private void redisStillKnowsItsBuyers() {
        assertThat(api.buyPatiently("drop", "alice", "k", "").orderId()).isEqualTo(told.get("alice"));
        assertThat(api.buyPatiently("split", "alice", "k", "{'quantity': 3}").orderId())
                .isEqualTo(told.get("split"));
        assertThat(List.of("alice", "mallory", "stranger", "gina"))
                .map(buyer -> api.buyPatiently("drop", buyer, "another", "").word())
                .containsExactly("LIMIT_REACHED", "BLOCKED", "NOT_ELIGIBLE", "ACCEPTED");
        assertThat(List.of("alice", "bob", "carol"))
                .map(buyer -> api.buyPatiently("split", buyer, "another", "").word())
                .containsExactly("LIMIT_REACHED", "ACCEPTED", "SOLD_OUT");
    }

    private void theLineGoesOn() {
        Line line = new Line(api, "line");
        assertThat(List.of("alice", "bob", "carol"))
                .map(buyer -> line.ticket(buyer).word())
                .containsExactly("USED", "ADMITTED", "WAITING");
        assertThat(line.ticket("bob").text("token")).isEqualTo(told.get("token"));

        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(
                                api.asOperator("/sales/line/tickets").json().findValuesAsText("status"))
                        .containsExactly("USED", "ADMITTED", "WAITING"));
        api.change("/sales/line/resume", "");
        await().atMost(Stack.PATIENCE)
                .until(() -> line.checkOut("bob", "").word().equals("ACCEPTED"));
    }

    private void theDatabasesKeepTheirRecords() {
        assertThat(api.asOperator("/products/shoe").text("available")).isEqualTo("84");
        assertThat(api.asOperator("/sales/demo").text("state")).isEqualTo("CLOSED");
        assertThat(api.asOperator("/sales/drop").text("title")).isEqualTo("秒杀");
        assertThat(api.asOperator("/sales/drop/timeline").json().findValuesAsText("reason"))
                .contains("found one");
        assertThat(api.asOperator("/lists/members").text("size")).isEqualTo("8");
        assertThat(api.asOperator("/payments?outcome=REFUND_DUE").json().findValuesAsText("reference"))
                .containsExactly("txn-2");
        assertThat(api.asOperator("/events").json().findValuesAsText("type"))
                .contains("order.paid", "order.cancelled", "payment.refund_due");
    }

    private void theCampaignGoesOn() {
        JsonNode paid = api.asOperator("/orders/" + told.get("shipped-alice")).json();
        assertThat(List.of("/status", "/amountDue", "/refunded", "/address/name", "/payments/0/provider"))
                .map(field -> paid.at(field).asText())
                .containsExactly("PAID", "150", "30", "张三", "stripe");
        assertThat(api.asOperator("/orders/" + told.get("shipped-carol")).text("voided"))
                .isEqualTo("true");
        assertThat(api.redeem("lucky", "dave", "ONCE").word()).isEqualTo("CODE_USED_UP");

        Raffle raffle = new Raffle(api, "lucky");
        assertThat(api.edit("lucky", "{'shippingFee': 25}").status()).isEqualTo(200);
        raffle.closeEntries();
        raffle.awaitDraw("status", "SEALED");
        api.change("/sales/lucky/draw", "{'value': '7'}");
        assertThat(raffle.order()).containsExactly(told.get("entry"));
        String won = raffle.line().awaitStatus("bob", "USED").orderId();
        assertThat(api.awaitOrder(won, "AWAITING_PAYMENT").text("shippingFee")).isEqualTo("0");
        assertThat(api.buyPatiently("shipped", "bob", "k", "").text("limitOf")).isEqualTo("CAMPAIGN");
        assertThat(List.of("lucky", "shipped"))
                .allSatisfy(sale ->
                        assertThat(api.settledAudit(sale).get("differences")).isEmpty());
    }

    private void theShopGetsTheWebhooksThatItHadRefused() {
        List<String> feed = api.asOperator("/events")
                .json()
                .get("items")
                .valueStream()
                .map(event -> event.get("id").asText())
                .toList();
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(delivered).contains("evt_1").containsAll(feed));
    }
}
