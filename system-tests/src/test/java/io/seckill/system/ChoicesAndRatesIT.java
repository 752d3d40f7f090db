package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ChoicesAndRatesIT {
    private static final String RATES =
            "'rates': [{'id': 'adult', 'name': 'Adult', 'price': 1000}, {'id': 'child', 'name': '儿童', 'price': 500}]";
    private static final String FAMILY = "{'rates': {'adult': 2, 'child': 2}, 'expectedAmount': 3010}";

    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aFamilysLinesShowInTheOrderItsEventsAndItsExportAndOutliveAWipe() {
        String sale = hall("'limitPerBuyer': 6, 'shippingFee': 10", 7);

        String order = api.buyPatiently(sale, "ann", "k", FAMILY).orderId();

        JsonNode stored = api.awaitOrder(order, "AWAITING_PAYMENT").json();
        assertThat(List.of("quantity", "unitPrice", "total", "amountDue"))
                .map(field -> stored.get(field).asInt())
                .containsExactly(4, 1_000, 3_000, 3_010);
        assertThat(stored.get("lines"))
                .hasToString(
                        "[{'rate':'adult','name':'Adult','quantity':2,'unitPrice':1000},{'rate':'child','name':'儿童','quantity':2,'unitPrice':500}]"
                                .replace('\'', '"'));
        assertThat(api.buyPatiently(sale, "bob", "k", FAMILY).word()).isEqualTo("NOT_ENOUGH_STOCK");
        assertThat(api.pay(order, order + "-wrong", 4_010).text("reason")).isEqualTo("WRONG_AMOUNT");
        assertThat(api.pay(order, order, 3_010).text("outcome")).isEqualTo("APPLIED");
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("revenue")).isEqualTo("3000");
        assertThat(Api.exchange(api.request("/admin/v1/orders.csv?saleId=" + sale, api.operatorKey))
                        .body())
                .contains(",4,10.00,30.00,CNY,PAID,", "adult x 2 at 10.00; child x 2 at 5.00");

        stack.nodes.wipe();

        assertThat(api.buyPatiently(sale, "ann", "k", FAMILY).orderId()).isEqualTo(order);
        assertThat(api.buyPatiently(sale, "ann", "k", "{'rates': {'adult': 1, 'child': 3}}")
                        .word())
                .isEqualTo("KEY_REUSED");
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    void aWrongPriceOfOneRateIsChangedAndItsOrdersAreVoided() {
        String sale = hall("'limitPerBuyer': 6, 'shippingFee': 10", 9);
        String sku = api.asOperator("/sales/" + sale).json().at("/items/0/sku").asText();
        String family = api.buyPatiently(sale, "ann", "k", FAMILY).orderId();
        String alone = api.buyPatiently(sale, "bob", "k", "").orderId();
        api.awaitOrder(alone, "AWAITING_PAYMENT");

        assertThat(item(sale, sku, RATES.replace("500", "5000"))
                        .json()
                        .at("/items/0/rates/1/price")
                        .asInt())
                .isEqualTo(5_000);
        assertThat(item(sale, sku, "'price': 1200")
                        .json()
                        .at("/items/0/rates/0/price")
                        .asInt())
                .isEqualTo(1_200);
        assertThat(item(sale, sku, RATES.replace("child", "kid")).text("detail"))
                .contains("no rate of");
        assertThat(item(sale, sku, "'rates': null").word()).isEqualTo("CONFLICT");
        assertThat(item(sale, sku, RATES.replace("child", "adult")).text("detail"))
                .contains("repeats 'adult'");
        assertThat(api.awaitAnswer(sale, "cy", FAMILY, "PRICE_CHANGED").text("amountDue"))
                .isEqualTo("12410");

        assertThat(api.voidOrders(sale, "{'unitPrice': 2, 'dryRun': true}").text("orders"))
                .isEqualTo("0");
        api.voidOrders(sale, "{'unitPrice': 500}");
        api.awaitOrder(family, "CANCELLED");
        assertThat(api.asOperator("/orders/" + alone).word()).isEqualTo("AWAITING_PAYMENT");
    }

    @Test
    void aTicketWaitsUntilAllItsChoicesArePaidForAndKeepsThemThroughAWipe() {
        String sale = api.sale("'mode': 'QUEUE'", 1, 1);
        Line line = new Line(api, sale);
        String either = "{'sku': '%s-0', 'alternatives': ['%<s-1']}".formatted(sale);
        List.of("ann", "bob", "cy").forEach(buyer -> api.patiently(() -> line.joining(buyer, either)));
        pay(line.checkOut("ann", "").orderId());
        Api.until(
                () -> line.ticket("cy"),
                ticket -> !ticket.json().path("positions").has(sale + "-0"));

        stack.nodes.wipe();

        assertThat(line.awaitStatus("bob", "ADMITTED").text("sku")).isEqualTo(sale + "-1");
        assertThat(line.ticket("cy").word()).isEqualTo("WAITING");
        assertThat(listed(sale, "WAITING")).containsExactly("cy");
        assertThat(listed(sale, "SOLD_OUT")).isEmpty();

        pay(line.checkOut("bob", "").orderId());

        line.awaitStatus("cy", "SOLD_OUT");
        assertThat(listed(sale, "SOLD_OUT")).containsExactly("cy");
        assertThat(listed(sale, "WAITING")).isEmpty();
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    void aRaffleWithChoicesIsServedAsAnyoneCanRecomputeIt() throws IOException {
        String sale = api.sale(Raffle.RULES, 2, 3, 4);
        Raffle raffle = new Raffle(api, sale);
        Map<String, String> buyers = new HashMap<>();
        for (int n = 0; n < 20; n++) {
            String json = "{'sku': '%s-0', 'alternatives': ['%<s-1', '%<s-2']}".formatted(sale);
            buyers.put(raffle.enter("b" + n, json).text("entryId"), "b" + n);
        }

        raffle.closeEntries();

        List<String> order = raffle.order();
        assertThat(raffle.entries().body()).contains(order.get(0) + ",%s-0|%<s-1|%<s-2,1,1\n".formatted(sale));
        assertThat(order.subList(0, 9))
                .map(entry -> raffle.line()
                        .awaitStatus(buyers.get(entry), "USED")
                        .text("sku")
                        .substring(sale.length() + 1))
                .containsExactly("0", "0", "1", "1", "1", "2", "2", "2", "2");
        assertThat(stack.launcher.run("verify-draw", api.url(""), sale))
                .contains(
                        "9," + order.get(8) + "," + sale + "-2,1,true",
                        order.get(9) + ",%s-0|%<s-1|%<s-2,1,false".formatted(sale));
        assertThat(RaffleIT.asInTheDocs(raffle).output().lines()).isEqualTo(order.subList(0, 9));
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    private String hall(String rules, int seats) {
        return api.saleOf(rules, "{'sku': '%s', %s}".formatted(api.product(seats), RATES));
    }

    private Answer item(String sale, String sku, String change) {
        return api.edit(sale, "{'items': [{'sku': '%s', %s}]}".formatted(sku, change));
    }

    private void pay(String order) {
        api.pay(order, order, 100);
    }

    private List<String> listed(String sale, String status) {
        return api.asOperator("/sales/" + sale + "/tickets?status=" + status)
                .json()
                .findValuesAsText("buyerId");
    }
}
