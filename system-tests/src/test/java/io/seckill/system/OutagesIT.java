package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OutagesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aPendingPurchaseBecomesAnOrderThoughItsCopyDiedAndNobodyRetried() {
        String sale = api.sale("", 5);
        List<Answer> answers = new ArrayList<>();

        stack.without(List.of("kafka"), () -> {
            answers.addAll(Crowd.of(5, 5, n -> api.buy(sale, "pending" + n, "k", "")));
            assertThat(answers).extracting(Answer::word).containsOnly("PENDING");
            assertThat(api.asBuyer("pending0", answers.get(0).header("Location"))
                            .word())
                    .isEqualTo("PENDING");
            assertThat(api.buy(sale, "late", "k", "").word()).isEqualTo("SOLD_OUT");
            stack.launcher.run("kill", "seckill");
        });
        stack.launcher.run("start", "seckill");

        assertThat(stack.settledOrders(sale, 5))
                .containsOnlyKeys(answers.stream().map(Answer::orderId).toList());
        assertThat(api.buyPatiently(sale, "pending0", "k", "").orderId())
                .isEqualTo(answers.get(0).orderId());
    }

    @Test
    void sellingGoesOnWithoutMySqlAndOnAFreshCopy() {
        String sale = api.sale("", 20);
        List<String> accepted = new ArrayList<>();

        stack.without(List.of("mysql"), () -> {
            stack.without(
                    List.of("seckill"),
                    () -> assertThat(api.buy(sale, "unlucky", "k", "").word()).isEqualTo("UNAVAILABLE"));
            accepted.addAll(Crowd.accepted(Crowd.of(20, 5, n -> api.buyPatiently(sale, "b" + n, "k", ""))));
            assertThat(api.asOperator("/sales/" + sale).word()).isEqualTo("UNAVAILABLE");
            assertThat(api.asBuyer("b0", "/api/v1/orders/" + accepted.get(0)).word())
                    .isEqualTo("UNAVAILABLE");
        });

        assertThat(stack.settledOrders(sale, 20)).containsOnlyKeys(accepted);
    }

    @Test
    void whileRedisIsAwayBuyersGet503AndAreStillLimitedAndAfterwardsTheSaleGoesOn() {
        String sale = api.sale("", 2);
        Answer before = api.buyPatiently(sale, "before", "k", "");

        stack.without(
                List.of("redis"),
                () -> assertThat(Crowd.tally(Crowd.of(300, 4, n -> api.buy(sale, "during", "k", ""))))
                        .containsOnlyKeys("UNAVAILABLE", "RATE_LIMITED"));

        assertThat(api.buyPatiently(sale, "before", "k", "").orderId()).isEqualTo(before.orderId());
        assertThat(api.buyPatiently(sale, "during", "k", "").word()).isEqualTo("ACCEPTED");
        assertThat(api.buyPatiently(sale, "after", "k", "").word()).isEqualTo("SOLD_OUT");
    }

    @Test
    void oneDeadCopyOfEachServiceFailsNoRequest() {
        String sale = api.sale("", 100);

        stack.without(List.of("seckill-1", "stock-2", "order-1"), () -> {
            List<Answer> answers = Crowd.of(100, 5, n -> api.buy(sale, "b" + n, "k", ""));
            assertThat(answers)
                    .filteredOn(answer -> answer.status() != 202)
                    .extracting(Answer::json)
                    .isEmpty();
            assertThat(Crowd.of(100, 5, n -> api.asBuyer("b" + n, answers.get(n).header("Location"))))
                    .extracting(Answer::status)
                    .containsOnly(200);
            assertThat(stack.settledOrders(sale, 100).values()).containsOnly("AWAITING_PAYMENT");
        });
    }
}
