package io.seckill.system.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Broker;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.junit.jupiter.api.Test;

/** Records the sample of a release; docs/contributing.md says when. It leaves one event of each kind on its way. */
class SampleRecorder {
    private static final String YEAR = "'paymentSeconds': 31536000";

    private final Map<String, String> told = new TreeMap<>();
    private final Stack stack = Stack.forBenchmark("-XX:TieredStopAtLevel=1");
    private final Api api = stack.api;

    @Test
    void record() throws IOException {
        HttpServer shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        shop.start();
        api.change("/webhooks", "{'url': 'http://127.0.0.1:" + shop.getAddress().getPort() + "/not-found'}");
        api.change("/products", "{'sku': 'shoe', 'name': '跑鞋', 'listPrice': 200, 'stock': 100}");
        api.upload("members", "buyerId\nalice\nbob\ncarol\ndave\nerin\nfrank\ngina\nmallory\n");
        api.patiently(() -> api.request("/admin/v1/lists/blocked/buyers/mallory", api.operatorKey)
                .PUT(HttpRequest.BodyPublishers.noBody()));
        api.close("demo");
        api.close("demo-line");
        sellInShardsAndInALine();
        sellUntilEverythingStops();
        shop.stop(0);
        List<Sample.Event> events = events(Map.of(
                Broker.TOPICS.get(0),
                "drop/erin",
                Broker.TOPICS.get(1),
                "drop/dave",
                Broker.TOPICS.get(2),
                "drop/carol",
                Sample.DEAD_LETTERS,
                "drop/nobody"));
        stack.launcher.run("kill", "kafka");
        told.put("frank", api.buy("drop", "frank", "k", "").orderId());
        stack.launcher.run("kill", "seckill");

        // As if order-service had not consumed Dave's verdict yet.
        stack.orderDb.update(
                "DELETE e, o FROM events e JOIN orders o ON o.seq = e.order_seq WHERE o.buyer_id = 'dave'");
        stack.orderDb.update("UPDATE webhooks SET secret = CONCAT('whsec_', TO_BASE64('only for the sample'))");
        Sample.of(System.getProperty("sample")).save(stack, events, told);
        assertThat(told.values()).hasSize(8).doesNotContain("");
    }

    private void sellInShardsAndInALine() {
        sale("split", "'shards': 2, 'limitPerBuyer': 3", 4);
        told.put(
                "split",
                api.buyPatiently("split", "alice", "k", "{'quantity': 3}").orderId());
        api.pay(told.get("split"), "txn-split", 300);

        sale("line", "'mode': 'QUEUE', 'tokenSeconds': 3600", 2);
        Line line = new Line(api, "line");
        List.of("alice", "bob", "carol").forEach(line::join);
        api.pay(line.checkOut("alice", "").orderId(), "txn-line", 100);
        told.put("token", line.awaitStatus("bob", "ADMITTED").text("token"));
        // The pause stops the token's clock, so the sample does not age.
        api.change("/sales/line/pause", "{'reason': 'lunch'}");
    }

    private void sellUntilEverythingStops() {
        sale("drop", "'audience': 'members'", 9);
        api.adjust("/sales/drop", "{'sku': 'shoe', 'delta': 1, 'reason': 'found one'}");
        List.of("alice", "bob", "carol", "dave").forEach(this::buy);
        api.pay(told.get("alice"), "txn-1", 100);
        api.pay(told.get("alice"), "txn-2", 100);
        api.cancel("bob", told.get("bob"));
        stack.broker.send(Broker.TOPICS.get(2), "drop/nobody", "unreadable");
        api.awaitRemaining("drop", 7);
        await().atMost(Stack.PATIENCE)
                .until(() ->
                        !api.asOperator("/dead-letters").json().get("items").isEmpty());
        stack.settledOrders("drop", 4);

        stack.launcher.run("kill", "stock");
        api.cancel("carol", told.get("carol"));
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.orderDb
                        .queryForList("SELECT 1 FROM pending_releases UNION SELECT 1 FROM pending_events")
                        .isEmpty());
        stack.launcher.run("kill", "order");
        buy("erin");
    }

    private void sale(String id, String rules, int stock) {
        assertThat(api.change(
                                "/sales",
                                "{'id': '%s', 'title': '秒杀', 'currency': 'CNY', %s, %s, 'items': [{'sku': 'shoe', 'price': 100, 'stock': %d}]}"
                                        .formatted(id, YEAR, rules, stock))
                        .status())
                .isEqualTo(201);
    }

    private void buy(String buyer) {
        told.put(
                buyer,
                api.buyPatiently("drop", buyer, "k", "{'metadata': {'city': '北京'}}")
                        .orderId());
    }

    private List<Sample.Event> events(Map<String, String> keyByTopic) {
        Map<String, Sample.Event> found = new TreeMap<>();
        try (KafkaConsumer<String, String> consumer = stack.broker.consumer("sample")) {
            consumer.subscribe(keyByTopic.keySet());
            await().pollInSameThread().atMost(Stack.PATIENCE).until(() -> {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(200))) {
                    Map<String, String> headers = new TreeMap<>();
                    record.headers().forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
                    if (record.key().equals(keyByTopic.get(record.topic()))) {
                        found.put(
                                record.topic(),
                                new Sample.Event(record.topic(), record.key(), headers, record.value()));
                    }
                }
                return found.size() == keyByTopic.size();
            });
        }
        return List.copyOf(found.values());
    }
}
