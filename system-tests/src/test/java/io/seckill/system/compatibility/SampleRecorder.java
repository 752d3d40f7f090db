package io.seckill.system.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Broker;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** Records the sample of a release; docs/contributing.md says when. It leaves events on their way. */
class SampleRecorder {
    private static final String YEAR = "'paymentSeconds': 31536000";

    private final Map<String, String> told = new TreeMap<>();
    private final Stack stack = Stack.of(Launcher.ROOT, "benchmark", StandIns.and(Map.of()));
    private final Api api = stack.api;

    @Test
    void record() throws Exception {
        HttpServer shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        shop.start();
        api.change("/webhooks", "{'url': 'http://127.0.0.1:" + shop.getAddress().getPort() + "/not-found'}");
        api.change("/products", "{'sku': 'shoe', 'name': '跑鞋', 'listPrice': 200, 'stock': 100}");
        api.upload("members", "buyerId\nalice\nbob\ncarol\ndave\nerin\nfrank\ngina\nmallory\n");
        api.patiently(() -> api.request("/admin/v1/lists/blocked/buyers/mallory", api.operatorKey)
                .PUT(HttpRequest.BodyPublishers.noBody()));
        api.asOperator("/sales")
                .json()
                .get("items")
                .forEach(demo -> api.close(demo.get("id").asText()));
        sellInShardsAndInALine();
        sellInACampaign();
        sellUntilEverythingStops();
        shop.stop(0);
        Sample.Kafka kafka = kafka();
        stack.launcher.run("kill", "kafka");
        told.put("frank", api.buy("drop", "frank", "k", "").orderId());
        stack.launcher.run("kill", "seckill");

        stack.orderDb.update("UPDATE webhooks SET secret = CONCAT('whsec_', TO_BASE64('only for the sample'))");
        Sample.of(System.getProperty("sample")).save(stack, kafka, told);
        assertThat(told.values()).hasSize(12).doesNotContain("");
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

    private void sellInACampaign() {
        api.change("/products", "{'sku': 'cap', 'name': '帽子', 'listPrice': 200, 'stock': 10}");
        api.change("/campaigns", "{'id': 'week', 'title': '球鞋周', 'limitPerBuyer': 1}");
        api.changeOnce("/lists/friends/codes", "k", "{'code': 'ONCE', 'uses': 1}");
        String inWeek =
                "{'title': '秒杀', 'currency': 'CNY', 'campaignId': 'week', 'items': [{'sku': 'cap', 'price': 100, 'stock': 3}], "
                        + YEAR;
        api.change(
                "/sales",
                inWeek + ", 'id': 'lucky', " + Raffle.TAKES_ENTRIES
                        + ", 'audience': 'friends', 'beacon': {'source': 'MANUAL', 'description': 'Lotto'}}");
        api.change("/sales", inWeek + ", 'id': 'shipped', 'shippingFee': 50, 'needsAddress': true}");
        List.of("lucky", "shipped").forEach(sale -> api.awaitRemaining(sale, 3));

        api.redeem("lucky", "bob", "ONCE");
        told.put(
                "entry",
                await().atMost(Stack.PATIENCE)
                        .until(() -> new Raffle(api, "lucky").enter("bob", ""), entry -> entry.status() == 200)
                        .text("entryId"));
        for (String buyer : List.of("alice", "carol")) {
            told.put("shipped-" + buyer, api.buyWhenOffered("shipped", buyer, "k"));
            api.awaitOrder(told.get("shipped-" + buyer), "AWAITING_PAYMENT");
        }
        String paid = told.get("shipped-alice");
        api.setAddress("alice", paid, "张三");
        StandIns.STRIPE.pay(StandIns.link(api, "alice", paid, StandIns.STRIPE));
        told.put(
                "payment",
                api.awaitOrder(paid, "PAID").json().at("/payments/0/reference").asText());
        api.refund(paid, told.get("payment"), "'amount': 30, 'reference': 'part'");
        api.awaitInOrder(paid, "/refunded", "30");
        api.voidOrders("shipped", "{'orderIds': ['" + told.get("shipped-carol") + "'], 'reason': 'a bot'}");
        api.awaitOrder(told.get("shipped-carol"), "CANCELLED");
        api.awaitRemaining("shipped", 2);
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

    private Sample.Kafka kafka() throws ExecutionException, InterruptedException {
        List<Sample.Event> events = new ArrayList<>();
        List<Sample.Offset> offsets = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer = stack.broker.consumer("sample");
                Admin admin = Admin.create(Map.<String, Object>of("bootstrap.servers", stack.broker.servers()))) {
            List<TopicPartition> partitions = consumer.listTopics().values().stream()
                    .flatMap(List::stream)
                    .filter(one -> one.topic().startsWith("seckill."))
                    .map(one -> new TopicPartition(one.topic(), one.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(200))) {
                    Map<String, String> headers = new TreeMap<>();
                    record.headers().forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
                    events.add(new Sample.Event(
                            record.topic(), record.partition(), record.key(), headers, record.value()));
                }
            }
            for (var group : admin.listGroups().all().get()) {
                admin.listConsumerGroupOffsets(group.groupId())
                        .partitionsToOffsetAndMetadata()
                        .get()
                        .forEach((partition, read) -> offsets.add(new Sample.Offset(
                                group.groupId(), partition.topic(), partition.partition(), read.offset())));
            }
        }
        return new Sample.Kafka(events, offsets);
    }
}
