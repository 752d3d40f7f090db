package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.net.http.HttpRequest;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

class WaitingLineIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    /** P6, with nothing but what buyers can see. */
    @Test
    void aWholeDrawFollowsFromThePublishedSeed() throws Exception {
        String sale = api.sale("'mode': 'QUEUE', 'startsAt': '2999-01-01T00:00:00Z', 'tokenSeconds': 3600", 5);
        Line line = new Line(api, sale);
        Answer before = api.asAnyone("/api/v1/sales/" + sale);
        assertThat(before.json().has("drawSeed")).isFalse();
        assertThat(Crowd.of(200, 10, n -> line.join("早-" + n)))
                .allSatisfy(ticket ->
                        assertThat(ticket.json().get("position").isNull()).isTrue());

        api.edit(sale, "{'startsAt': '2020-01-01T00:00:00Z'}");
        byte[] seed = HexFormat.of()
                .parseHex(await().atMost(Stack.PATIENCE)
                        .until(() -> api.asAnyone("/api/v1/sales/" + sale).text("drawSeed"), text -> !text.isEmpty()));

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(seed)))
                .isEqualTo(before.text("drawCommitment"));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(seed, "HmacSHA256"));
        List<String> drawn = IntStream.range(0, 200)
                .mapToObj(n -> "早-" + n)
                .sorted(Comparator.comparing(buyer -> mac.doFinal(buyer.getBytes(UTF_8)), Arrays::compareUnsigned))
                .toList();
        drawn.subList(0, 5).forEach(buyer -> line.awaitStatus(buyer, "ADMITTED"));
        assertThat(Crowd.of(195, 10, n -> line.ticket(drawn.get(n + 5))))
                .map(ticket -> ticket.json().get("position").asInt())
                .isEqualTo(IntStream.rangeClosed(1, 195).boxed().toList());
        assertThat(line.join("late").word()).isEqualTo("QUEUE_FULL");
        assertThat(api.edit(sale, "{'startsAt': '2999-01-01T00:00:00Z'}").word())
                .isEqualTo("CONFLICT");
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("lineLength"))
                .isEqualTo("195");
        assertThat(api.settledAudit(sale).at("/items/0/held").asInt()).isEqualTo(5);
        api.change("/sales/" + sale + "/pause", "");
        assertThat(api.adjust("/sales/" + sale, "{'sku': '" + sale + "-0', 'delta': -1, 'reason': 'held'}")
                        .word())
                .isEqualTo("NOT_ENOUGH_STOCK");

        api.close(sale);
        assertThat(line.ticket(drawn.get(0)).word()).isEqualTo("ENDED");
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.redis.keys("seckill:{" + sale + "*").isEmpty());
    }

    @Test
    void whenThoseAtTheFrontWalkAwayThoseBehindAreAdmitted() {
        Line line = new Line(api, api.sale("'mode': 'QUEUE', 'tokenSeconds': 1", 2));
        List<String> buyers = List.of("front-1", "front-2", "behind-1", "behind-2");
        buyers.forEach(line::join);

        buyers.forEach(buyer -> line.awaitStatus(buyer, "EXPIRED"));
        api.awaitRemaining(line.sale(), 2);
    }

    @Test
    void aCancelledOrderPassesToTheNextAndTheRestAreToldWhenAllIsPaid() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1);
        Line line = new Line(api, sale);
        List.of("leaves", "cancels", "pays", "loses").forEach(line::join);
        line.awaitStatus("leaves", "ADMITTED");
        stack.awaitShields(sale, "SOLD_OUT");

        assertThat(line.leave("leaves").status()).isEqualTo(204);
        api.cancel("cancels", line.checkOut("cancels", "").orderId());
        String order =
                line.checkOut("pays", ", 'metadata': {'address': 'home'}").orderId();
        assertThat(line.ticket("loses").text("position")).isEqualTo("1");
        api.pay(order, sale, 100);

        line.awaitStatus("loses", "SOLD_OUT");
        assertThat(line.ticket("leaves").status()).isEqualTo(404);
        JsonNode story = api.asOperator("/sales/" + sale + "/buyers/pays").json();
        assertThat(Stream.of("/ticket/status", "/ticket/orderId", "/orders/0/metadata/address")
                        .map(field -> story.at(field).asText()))
                .containsExactly("USED", order, "home");
    }

    @Test
    void aBuyerWhoPollsAndRejoinsThroughBothGatewaysHasOneTicketWhosePositionNeverRises() {
        Line line = new Line(api, api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600, 'queueFactor': 100", 1));
        line.join("holder");
        line.awaitStatus("holder", "ADMITTED");
        IntStream.range(0, 10).forEach(n -> line.join("ahead" + n));
        assertThat(Crowd.of(6, 6, n -> line.join("restless")))
                .map(ticket -> ticket.text("position"))
                .containsOnly("11");

        for (int n = 0; n < 10; n++) {
            line.join("behind" + n);
            line.leave("ahead" + n);
            assertThat(List.of(line.join("restless"), line.ticket("restless")))
                    .map(ticket -> ticket.json().get("position").asInt())
                    .containsOnly(10 - n);
        }
        assertThat(api.asOperator("/sales/" + line.sale() + "/stats").text("lineLength"))
                .isEqualTo("11");
    }

    @Test
    void anEmptiedRedisGetsEveryTicketBackInItsOrder() {
        Line line = new Line(
                api,
                api.sale(
                        "'mode': 'QUEUE', 'startsAt': '2999-01-01T00:00:00Z', 'tokenSeconds': 3600, 'queueFactor': 100",
                        3));
        Crowd.of(40, 8, n -> line.join("b" + n));
        assertThat(api.asOperator("/sales/" + line.sale() + "/tickets").json().findValues("place"))
                .allMatch(JsonNode::isNull);
        api.edit(line.sale(), "{'startsAt': '2020-01-01T00:00:00Z'}");
        api.awaitRemaining(line.sale(), 0);
        IntStream.range(40, 50).forEach(n -> line.join("b" + n));
        line.leave("b45");
        Supplier<List<String>> tickets = () -> Crowd.of(50, 8, n -> line.ticket("b" + n)).stream()
                .map(ticket -> Stream.of("status", "position", "token", "joinedAt")
                        .map(ticket::text)
                        .toList()
                        .toString())
                .toList();
        List<String> before = tickets.get();

        stack.nodes.wipe();

        assertThat(tickets.get()).isEqualTo(before);
        assertThat(line.join("newcomer").text("position")).isEqualTo("47");
        String holder = "b"
                + IntStream.range(0, 50)
                        .filter(n -> before.get(n).startsWith("[ADMITTED"))
                        .findFirst()
                        .orElseThrow();
        assertThat(line.checkOut(holder, "").word()).isEqualTo("ACCEPTED");
        assertThat(api.settledAudit(line.sale()).get("differences")).isEmpty();
    }

    @Test
    void aBuyerWhoIsBlockedAfterJoiningIsSkippedAndAnAddedUnitGoesToTheFirstWhoWaited() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600, 'admitPerSecond': 50", 1);
        String bot = "=bot-" + sale;
        Line line = new Line(api, sale);
        List.of("pays", bot, "waited", "waited-longer").forEach(line::join);
        api.patiently(() -> api.request("/admin/v1/lists/blocked/buyers/" + bot, api.operatorKey)
                .PUT(HttpRequest.BodyPublishers.noBody()));
        api.pay(line.checkOut("pays", "").orderId(), sale, 100);
        line.awaitStatus("waited", "SOLD_OUT");
        // Both copies of seckill-service must have heard of the block.
        await().atMost(Stack.PATIENCE)
                .during(Duration.ofSeconds(1))
                .until(() -> line.join(bot).word().equals("BLOCKED"));
        await().atMost(Stack.PATIENCE).until(() -> buyers(sale, "SOLD_OUT").size() == 3);

        api.adjust("/products/" + sale + "-0", "{'delta': 1, 'reason': 'found'}");
        api.adjust("/sales/" + sale, "{'sku': '" + sale + "-0', 'delta': 1, 'reason': 'found'}");
        line.join("newcomer");

        line.awaitStatus("waited", "ADMITTED");
        assertThat(Stream.of(bot, "waited-longer", "newcomer")
                        .map(line::ticket)
                        .map(ticket -> ticket.word() + " " + ticket.text("position")))
                .containsExactly("SKIPPED null", "WAITING 1", "WAITING 2");
        assertThat(api.edit(sale, "{'admitPerSecond': null}")
                        .json()
                        .get("admitPerSecond")
                        .isNull())
                .isTrue();
        assertThat(api.edit(sale, "{'admitPerSecond': 0}").text("field")).isEqualTo("admitPerSecond");
        line.leave("newcomer");
        api.close(sale);
        assertThat(Stream.of("USED", "SKIPPED", "ENDED", "LEFT", "WAITING").map(status -> buyers(sale, status)))
                .containsExactly(
                        List.of("pays"),
                        List.of(bot),
                        List.of("waited", "waited-longer"),
                        List.of("newcomer"),
                        List.of());
        assertThat(Api.exchange(api.request("/admin/v1/sales/" + sale + "/tickets.csv", api.operatorKey))
                        .body()
                        .lines())
                .hasSize(5)
                .element(1)
                .asString()
                .startsWith("'" + bot + ",SKIPPED," + sale + "-0,1,late-");
    }

    @Test
    void aJoinIsRefusedWhileKafkaIsAwayAndItsRepeatGetsTheSamePlace() {
        Line line = new Line(api, api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1));
        line.join("holder");
        line.awaitStatus("holder", "ADMITTED");

        stack.frozen(
                "kafka",
                () -> assertThat(api.send(line.joining("early", "")).text("detail"))
                        .startsWith("Kafka has not"));

        assertThat(Stream.of("later", "early").map(line::join).map(ticket -> ticket.text("position")))
                .containsExactly("2", "1");
    }

    /** One to a page. */
    private List<String> buyers(String sale, String status) {
        List<String> buyers = new ArrayList<>();
        String cursor = "";
        while (!cursor.equals("null")) {
            Answer page = api.asOperator("/sales/" + sale + "/tickets?limit=1&status=" + status + "&cursor=" + cursor);
            assertThat(page.status()).isEqualTo(200);
            buyers.addAll(page.json().findValuesAsText("buyerId"));
            cursor = page.text("next");
        }
        return buyers;
    }
}
