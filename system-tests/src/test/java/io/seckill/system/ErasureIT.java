package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.drill.FeedFollower;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Broker;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Dumps;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ErasureIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void nothingOfAnErasedBuyerIsLeftOrComesBackAndTheBooksAreUnchanged() {
        String buyer = "person-" + UUID.randomUUID();
        String address = "street-" + UUID.randomUUID();
        FeedFollower shop = new FeedFollower(stack);
        String sale = api.sale("'limitPerBuyer': 2", 5);
        Line line = new Line(api, api.sale("'mode': 'QUEUE'", 1));
        String other = api.sale("", 1);
        String order = api.buyPatiently(sale, buyer, "k", "{'metadata': {'address': '%s'}}".formatted(address))
                .orderId();
        String cancelled = api.buyWhenOffered(sale, buyer, "k2");
        api.buyWhenOffered(sale, "bystander", "k");
        line.join(buyer);
        line.awaitStatus(buyer, "ADMITTED");
        api.upload(sale, "buyerId\n%s\nbystander\n".formatted(buyer));
        api.put("/lists/blocked/buyers/" + buyer, "");
        api.change("/sales/" + other + "/pause", "{'reason': 'a complaint of %s'}".formatted(buyer));
        stack.broker.send(
                Broker.TOPICS.get(0), sale + "/" + buyer, "{\"buyerId\": \"%s\", \"sku\": 1".formatted(buyer));
        await().atMost(Stack.PATIENCE).until(() -> deadLetters().contains(buyer));
        stack.settledOrders(sale, 3);

        assertThat(erase(buyer).text("detail")).contains("an unpaid order", "a ticket", "a block");
        api.cancel(buyer, cancelled);
        api.pay(order, sale + "-paid", 100);
        api.pay(order, sale + "-twice", 100);
        api.close(sale);
        api.close(line.sale());
        assertThat(erase(buyer).text("detail")).contains("a refund due").doesNotContain("a ticket");
        api.change("/orders/" + order + "/refunds", "{'paymentReference': '%s-twice'}".formatted(sale));
        assertThat(erase(buyer).text("detail")).startsWith("The buyer has a block.");
        assertThat(api.asOperator("/lists/blocked/buyers?search=" + buyer)
                        .json()
                        .findValuesAsText("buyerId"))
                .containsExactly(buyer);
        api.delete("/lists/blocked/buyers/" + buyer);
        assertThat(api.asOperator("/buyers/" + buyer).json().toString())
                .contains(address, line.sale(), "blocked", "a complaint");
        JsonNode audit = api.settledAudit(sale);
        assertThat(Dumps.placesOf(stack, buyer)).hasSizeGreaterThan(8).anyMatch(place -> place.startsWith("seckill:"));

        assertThat(erase(buyer).status()).isEqualTo(202);

        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(Dumps.placesOf(stack, buyer)).isEmpty());
        // As if Redis had gone back to before the erasure, and had caught up.
        stack.redis.keys("*" + sale + "*members").forEach(list -> stack.redis.sadd(list, buyer));
        assertThat(stack.redis.keys("*" + sale + "*members")).hasSize(1);
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(Dumps.placesOf(stack, buyer)).isEmpty());
        assertThat(stack.broker.replay(sale) + stack.broker.replay(line.sale())).isGreaterThan(6);
        api.change("/sales/" + other + "/rebuild", "");
        assertThat(api.settledAudit(sale)).isEqualTo(audit);
        assertThat(audit.get("consistent").asBoolean()).isTrue();
        api.settledAudit(line.sale());
        assertThat(Dumps.placesOf(stack, buyer)).isEmpty();
        assertThat(Dumps.placesOf(stack, address)).isEmpty();
        await().atMost(Stack.PATIENCE).until(shop::readOn);
        assertThat(List.of(
                                shop.of(sale),
                                shop.admissions(line.sale()),
                                deadLetters(),
                                api.asOperator("/orders/" + order).json())
                        .toString())
                .contains("order.paid", "ticket.admitted", "bystander")
                .doesNotContain(buyer, address);
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("revenue")).isEqualTo("100");
        assertThat(api.asOperator("/lists/" + sale + "/buyers").json().findValuesAsText("buyerId"))
                .containsExactly("bystander");
        assertThat(erase(buyer).status()).isEqualTo(202);
    }

    @Test
    void aBuyerWhoCountsInARunningCampaignIsErasedOnlyOnceItIsOver() {
        String buyer = "person-" + UUID.randomUUID();
        String rules = "'campaignId': '" + api.campaign("'limitPerBuyer': 1") + "'";
        String monday = api.sale(rules, 1);
        String friday = api.sale(rules, 1);
        String order = api.buyWhenOffered(monday, buyer, "k");
        api.awaitOrder(order, "AWAITING_PAYMENT");
        api.pay(order, monday, 100);
        api.close(monday);

        Answer refusal = erase(buyer);

        assertThat(refusal.status()).isEqualTo(409);
        assertThat(refusal.text("detail")).contains("campaign's limit in '" + monday + "'");
        assertThat(api.buyPatiently(friday, buyer, "k", "").text("limitOf")).isEqualTo("CAMPAIGN");
        api.close(friday);
        assertThat(erase(buyer).status()).isEqualTo(202);

        Answer late = api.trySale(rules, Api.item(api.product(1), 1));
        assertThat(late.status()).as("a sale in which they could buy again").isEqualTo(409);
        assertThat(late.text("field")).isEqualTo("campaignId");
    }

    @Test
    void anErasureLiftsNoBlockForTooManyRequests() {
        String buyer = "person-" + UUID.randomUUID();
        await().atMost(Stack.PATIENCE).until(() -> {
            Crowd.of(600, 4, n -> api.asBuyer(buyer, "/api/v1/orders"));
            return api.asOperator("/blocks").json().findValuesAsText("buyerId").contains(buyer);
        });
        // Each gateway learns of a block by itself, and the tests take them in turn.
        Callable<Stream<String>> atBothGateways = () -> Stream.generate(() -> api.asOperator("/buyers/" + buyer)
                        .json()
                        .at("/obstacles/0/kind")
                        .asText())
                .limit(2);
        await().atMost(Stack.PATIENCE).until(() -> atBothGateways.call().allMatch("BLOCKED"::equals));

        Answer refusal = erase(buyer);

        assertThat(refusal.status()).isEqualTo(409);
        assertThat(refusal.text("detail")).startsWith("The buyer has a block.");
        assertThat(api.asOperator("/blocks").json().findValuesAsText("buyerId")).contains(buyer);
        api.delete("/blocks/" + buyer);
        await().atMost(Stack.PATIENCE).until(() -> erase(buyer).status() == 202);
    }

    private Answer erase(String buyer) {
        return api.delete("/buyers/" + buyer);
    }

    private String deadLetters() {
        return api.asOperator("/dead-letters?limit=1000").json().toString();
    }
}
