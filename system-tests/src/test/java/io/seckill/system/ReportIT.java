package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.drill.FeedFollower;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The day after: the report, its suspects, and the events for those who lost. */
@Tag("slow")
class ReportIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aClosedLineKeepsItsFunnelItsDemandAndItsSeriesAndItsLosersAreTold() {
        FeedFollower shop = new FeedFollower(stack);
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 2, 1);
        Line line = new Line(api, sale);
        String erased = "erased-" + UUID.randomUUID();
        for (String buyer : List.of("pays", "cancels", "voided", "misses", "leaves", "waits", erased)) {
            api.patiently(() -> line.joining(buyer, "{'sku': '%s-0', 'alternatives': ['%<s-1']}".formatted(sale)));
        }
        api.patiently(() -> line.joining("greedy", "{'sku': '" + sale + "-0', 'quantity': 2}"));
        line.leave("leaves");
        List<String> orders = List.of("pays", "cancels", "voided").stream()
                .map(buyer -> line.checkOut(buyer, "").orderId())
                .toList();
        api.pay(orders.get(0), orders.get(0), 100);
        api.cancel("cancels", orders.get(1));
        api.awaitOrder(orders.get(2), "AWAITING_PAYMENT");
        api.voidOrders(sale, "{'orderIds': ['" + orders.get(2) + "'], 'restock': false}");
        line.awaitStatus("misses", "ADMITTED");
        api.close(sale);

        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            JsonNode report = report(sale);
            assertThat(report.get("funnel"))
                    .hasToString(
                            quoted(
                                    "{'joined':7,'admitted':4,'ordered':3,'paid':1,'unpaid':0,'expired':0,'cancelled':1,'voided':1,'refunded':0,'rejected':0,'refusals':{'LIMIT_REACHED':1}}"));
            assertThat(List.of("requests", "joined", "ordered", "paid"))
                    .map(field -> report.get("series").findValues(field).stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .containsExactly(11, 7, 3, 1);
        });
        JsonNode report = report(sale);
        assertThat(List.of("stock", "wanted", "wantedAsAlternative", "paid"))
                .map(report.get("items")::findValuesAsText)
                .containsExactly(List.of("2", "1"), List.of("7", "0"), List.of("0", "7"), List.of("1", "0"));
        assertThat(report.get("items").findValues("soldOutAt")).hasSize(2).allMatch(JsonNode::isTextual);
        assertThat(report.get("money")).hasToString(quoted("{'currency':'CNY','revenue':100,'net':100,'owed':0}"));
        assertThat(api.asOperator("/sales/" + sale + "/series?seconds=600")
                        .json()
                        .get("items"))
                .hasSize(600);
        assertThat(api.asOperator("/sales/" + sale + "/series?from=2027-01-01T00:00:00Z")
                        .text("detail"))
                .contains("'seconds'");

        await().atMost(Stack.PATIENCE)
                .until(() -> shop.readOn() && !shop.losers(sale).isEmpty());
        assertThat(shop.losers(sale)).containsExactlyInAnyOrder("misses", "waits", erased);
        assertThat(api.delete("/buyers/" + erased).status()).isEqualTo(202);
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.orderDb
                        .queryForList("SELECT 1 FROM ticket_events WHERE buyer_id = ?", erased)
                        .isEmpty());
    }

    @Test
    void winnersWhoShareAnAddressAPhoneOrANetworkOrWhoFloodAreNamedUntilTheyAreErased() {
        String sale = api.sale("", 5);
        String bot = "bot-" + UUID.randomUUID();
        String ann = buyAndAddress(sale, "ann", "Flat 1-23, Quiet Lane", "+86 138 0013 8000");
        buyAndAddress(sale, "anna", "ｆｌａｔ 1/23 quiet  lane.", "137 0000 0001");
        buyAndAddress(sale, "cy", "Flat 12-3, Quiet Lane", "13700000002");
        String flooded = buyAndAddress(sale, bot, "Elsewhere", "13800138000");
        String dee = buyAndAddress(sale, "dee", "Flat 1-23, Quiet Lane", "13800138000");
        for (String buyer : List.of(bot, "loser-" + sale)) {
            await().atMost(Stack.PATIENCE)
                    .until(() -> Crowd.tally(Crowd.of(40, 8, n -> api.buy(sale, buyer, "k", "")))
                            .containsKey("RATE_LIMITED"));
        }
        api.cancel("dee", dee);

        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(suspects(sale))
                        .containsExactly(
                                "SAME_ADDRESS [ann, anna]",
                                "SAME_PHONE [ann, " + bot + "]",
                                "SAME_NETWORK [ann, anna, " + bot + ", cy]",
                                "RATE_LIMITED [" + bot + "]"));
        assertThat(api.asOperator("/orders/" + ann).json().toString()).doesNotContain("network");
        assertThat(api.asOperator("/orders/" + flooded).word()).isEqualTo("AWAITING_PAYMENT");

        api.pay(flooded, flooded, 100);
        api.close(sale);
        api.delete("/blocks/" + bot);
        assertThat(api.asOperator("/buyers/" + bot).json().get("rateLimitedIn")).hasToString("[\"" + sale + "\"]");
        Api.until(() -> api.delete("/buyers/" + bot), answer -> answer.status() == 202);

        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            assertThat(suspects(sale)).containsExactly("SAME_ADDRESS [ann, anna]", "SAME_NETWORK [ann, anna, cy]");
            assertThat(stack.stockDb.queryForList("SELECT 1 FROM rate_limited WHERE buyer_id = ?", bot))
                    .isEmpty();
        });
    }

    @Test
    void aRaffleKeepsNoNetworkOfItsEntrantsAndThatOfAWinnerWithTheirAddress() {
        String sale = api.sale(Raffle.RULES, 2);
        Raffle raffle = new Raffle(api, sale);
        raffle.enterAll(List.of("ann", "bob"));
        raffle.closeEntries();
        List<String> orders = List.of("ann", "bob").stream()
                .map(buyer -> raffle.line().awaitStatus(buyer, "USED").orderId())
                .toList();
        orders.forEach(order -> api.awaitOrder(order, "AWAITING_PAYMENT"));
        assertThat(suspects(sale)).isEmpty();

        address(orders.get(0), "ann", "Here", "");
        address(orders.get(1), "bob", "There", "");

        assertThat(suspects(sale)).containsExactly("SAME_NETWORK [ann, bob]");
        assertThat(report(sale).at("/funnel/admitted").asInt()).isEqualTo(2);
    }

    private String buyAndAddress(String sale, String buyer, String line1, String phone) {
        String order = api.buyPatiently(sale, buyer, "k", "").orderId();
        address(order, buyer, line1, phone);
        return order;
    }

    private void address(String order, String buyer, String line1, String phone) {
        String json = quoted("{'name': 'N', 'country': 'CN', 'city': 'Suzhou', 'line1': '%s', 'phone': '%s'}"
                .formatted(line1, phone));
        assertThat(api.patiently(() -> api.post("/api/v1/orders/" + order + "/address", api.token(buyer), "")
                                .PUT(HttpRequest.BodyPublishers.ofString(json)))
                        .status())
                .isEqualTo(200);
    }

    private JsonNode report(String sale) {
        return api.asOperator("/sales/" + sale + "/report").json();
    }

    private List<String> suspects(String sale) {
        List<String> groups = new ArrayList<>();
        for (JsonNode group : report(sale).get("suspects")) {
            groups.add(group.get("reason").asText() + " "
                    + group.get("buyerIds").valueStream().map(JsonNode::asText).toList());
        }
        return groups;
    }

    private static String quoted(String json) {
        return json.replace('\'', '"');
    }
}
