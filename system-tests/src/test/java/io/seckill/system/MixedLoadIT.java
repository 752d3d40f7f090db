package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.drill.Checker;
import io.seckill.system.drill.Shoppers;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("release")
class MixedLoadIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void thousandsOfMixedRequestsEndWithEveryUnitAndPaymentAccountedFor() {
        Random random = new Random(20270301);
        try (Shoppers shoppers = new Shoppers(stack, random.nextInt(), 1, false)) {
            String sale = shoppers.sale;
            int[] stock = {Shoppers.STOCK, Shoppers.STOCK};
            int most = Shoppers.STOCK;
            while (shoppers.history.answers() < 3_000) {
                shoppers.awaitMoreAccepted(60);
                int item = random.nextInt(2);
                int delta = random.nextBoolean() ? 1 + random.nextInt(9) : -1 - random.nextInt(4);
                api.adjust("/products/" + sale + "-" + item, "{'delta': 10, 'reason': 'delivery'}");
                if (delta < 0) {
                    api.change("/sales/" + sale + "/pause", "");
                }
                Answer answer = api.adjust(
                        "/sales/" + sale,
                        "{'sku': '%s-%d', 'delta': %d, 'reason': 'test'}".formatted(sale, item, delta));
                assertThat(answer.status() == 200 || (delta < 0 && answer.word().equals("NOT_ENOUGH_STOCK")))
                        .as("%s", answer.json())
                        .isTrue();
                stock[item] += answer.status() == 200 ? delta : 0;
                most = Math.max(most, stock[item]);
                api.change("/sales/" + sale + "/resume", "");
            }
            shoppers.finish();

            new Checker(stack, shoppers, Checker.Loss.NONE).check(most);

            JsonNode audit = api.settledAudit(sale);
            assertThat(audit.get("differences")).isEmpty();
            assertThat(audit.findValues("stock")).map(JsonNode::asInt).containsExactly(stock[0], stock[1]);
            assertThat(api.asOperator("/sales/" + sale + "/stats")
                            .json()
                            .get("ordersByStatus")
                            .fieldNames())
                    .toIterable()
                    .contains("PAID", "CANCELLED", "EXPIRED", "REFUNDED");
            assertThat(api.asOperator("/sales/" + sale + "/timeline?limit=1000")
                            .json()
                            .findValuesAsText("action"))
                    .contains("sale.voided", "sale.extended");
        }
    }
}
