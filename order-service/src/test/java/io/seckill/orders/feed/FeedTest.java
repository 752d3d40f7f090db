package io.seckill.orders.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.seckill.orders.OrderTest;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class FeedTest extends OrderTest {
    @Autowired
    Orders orders;

    @Autowired
    TransactionTemplate transaction;

    @Test
    void anEventThatCommitsLateIsNotSkipped() {
        String slow = awaitingPayment();
        String quick = awaitingPayment();

        JsonPath first = transaction.execute(status -> {
            orders.change(orders.lock(orders.get(slow)), Transition.CANCEL, null);
            cancel(quick);
            return await().atMost(PATIENCE)
                    .until(() -> page(""), page -> !page.getList("items").isEmpty());
        });
        feed.publish();
        JsonPath second = page(first.getString("next"));

        assertThat(first.getList("items.orderId")).containsExactly(quick);
        assertThat(second.getList("items.orderId")).containsExactly(slow);
        assertThat(page(second.getString("next")).getMap(""))
                .isEqualTo(Map.of("items", List.of(), "next", second.getString("next")));
    }

    @Test
    void eachEventShowsTheOrderAsItWasThen() {
        String order = awaitingPayment();
        pay(order, "wrong", 1);
        pay(order, "p", 100);
        post("/admin/v1/orders/" + order + "/refunds", "{'paymentReference': 'p'}");
        feed.publish();

        JsonPath page = page("");
        assertThat(page.getList("items.order.status")).containsExactly("AWAITING_PAYMENT", "PAID", "REFUNDED");
        assertThat(page.getList("items.version")).containsExactly(2, 3, 4);
        assertThat(page.getList("items.payment.amount")).containsExactly(1, 100, 100);
    }

    @Test
    void aCursorFromBeyondTheEndIsRefused() {
        assertThat(page(Base64.getUrlEncoder().withoutPadding().encodeToString("999999999".getBytes(UTF_8)))
                        .getString("detail"))
                .contains("beyond the end");
    }

    private static JsonPath page(String cursor) {
        return get("x", "/admin/v1/events?cursor=" + cursor).jsonPath();
    }
}
