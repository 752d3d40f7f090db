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
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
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
}
