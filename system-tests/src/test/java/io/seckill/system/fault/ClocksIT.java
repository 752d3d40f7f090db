package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One wrong clock does nothing that cannot be undone. Every deadline here is nearer than the clock is wrong. */
@Tag("slow")
@Tag("release")
class ClocksIT {
    private static final long WRONG_SECONDS = 3_000;
    private static final long DUE_SECONDS = 2_400;

    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;

    @Test
    void orderServiceExpiresNoOrderEarlyAndGivesEachItsTime() throws IOException {
        String sale = api.sale("'paymentSeconds': " + DUE_SECONDS, 5);
        String first = awaitingPayment(sale, "first");

        try (WrongClock clock = new WrongClock(stack, "order", WRONG_SECONDS)) {
            for (long seconds : List.of(WRONG_SECONDS, -WRONG_SECONDS, 0L)) {
                clock.setTo(seconds);
                Instant before = Instant.now().minusSeconds(1);
                String order = awaitingPayment(sale, "at" + seconds);
                assertThat(Instant.parse(api.awaitOrder(order, "AWAITING_PAYMENT")
                                        .text("payBy"))
                                .minusSeconds(DUE_SECONDS))
                        .isBetween(before, Instant.now().plusSeconds(1));
                assertNamedByTheCheck(sale, seconds == 0 ? List.of() : List.of("order"));
                awaitAnExpiry();
            }
        }
        assertThat(stack.orderCount(sale, "AWAITING_PAYMENT")).isEqualTo(4);
        assertThat(api.patiently(() -> api.request("/admin/v1/orders/" + first, api.operatorKey))
                        .word())
                .isEqualTo("AWAITING_PAYMENT");
    }

    @Test
    void stockServiceClosesNothingEarlyVoidsWhatCameBeforeAndItsLedgerGoesOn() throws IOException {
        String sku = api.product(10);
        String later = api.saleOf("", Api.item(sku, 1));
        String sale = api.saleOf(
                "'paymentSeconds': 86400, 'unsoldTo': '%s', 'endsAt': '%s'".formatted(later, due()), Api.item(sku, 9));

        try (WrongClock clock = new WrongClock(stack, "stock", 0)) {
            for (long seconds : List.of(WRONG_SECONDS, 0L, -WRONG_SECONDS, 0L)) {
                clock.setTo(seconds);
                String buyer = "at" + System.nanoTime();
                String earlier = awaitingPayment(sale, buyer);
                assertThat(api.voidOrders(sale, "{'unitPrice': 100}").status()).isEqualTo(200);
                String afterwards = awaitingPayment(sale, buyer + "-afterwards");
                api.awaitOrder(earlier, "CANCELLED");
                Api.until(
                        () -> api.asOperator("/sales/" + sale + "/voids"),
                        voids -> voids.status() == 200
                                && !voids.json().findValuesAsText("finished").contains("false"));
                assertThat(api.asOperator("/orders/" + afterwards).word()).isEqualTo("AWAITING_PAYMENT");
                assertThat(api.asOperator("/sales/" + sale).text("state")).isEqualTo("OPEN");
                assertNamedByTheCheck(sale, seconds == 0 ? List.of() : List.of("stock"));
            }
        }
    }

    @Test
    void redisEndsNoTokenAndStartsNoDrawEarly() throws IOException {
        Line running = new Line(api, api.sale("'mode': 'QUEUE', 'tokenSeconds': " + DUE_SECONDS, 2));
        Line scheduled = new Line(api, api.sale("'mode': 'QUEUE', 'startsAt': '" + due() + "'", 1));
        running.join("ann");
        running.awaitStatus("ann", "ADMITTED");
        scheduled.join("bob");

        try (WrongClock clock = new WrongClock(stack, "redis", 0)) {
            for (long seconds : List.of(WRONG_SECONDS, -WRONG_SECONDS, 0L)) {
                clock.setTo(seconds);
                if (seconds < 0) {
                    running.join("cy");
                    running.awaitStatus("cy", "ADMITTED");
                }
                assertThat(running.ticket("ann").word()).isEqualTo("ADMITTED");
                assertThat(scheduled.ticket("bob").word()).isEqualTo("WAITING");
                Answer page =
                        Api.until(() -> api.asAnyone("/api/v1/sales/" + scheduled.sale()), one -> one.status() == 200);
                assertThat(page.text("state")).isEqualTo("SCHEDULED");
                assertThat(page.json().has("drawSeed")).isFalse();
                assertNamedByTheCheck(scheduled.sale(), seconds == 0 ? List.of() : List.of("redis"));
            }
            assertThat(List.of("ann", "cy"))
                    .map(buyer -> running.checkOut(buyer, "").word())
                    .containsOnly("ACCEPTED");
        }
    }

    private static Instant due() {
        return Instant.now().plusSeconds(DUE_SECONDS).truncatedTo(ChronoUnit.SECONDS);
    }

    private String awaitingPayment(String sale, String buyer) {
        String order = api.buyWhenOffered(sale, buyer, "k");
        api.awaitOrder(order, "AWAITING_PAYMENT");
        return order;
    }

    /** It shows that the expiry has looked at the orders. */
    private void awaitAnExpiry() {
        api.awaitOrder(
                api.buyWhenOffered(api.sale("'paymentSeconds': 1, 'graceSeconds': 0", 1), "brief", "k"), "EXPIRED");
    }

    private void assertNamedByTheCheck(String sale, List<String> clocks) {
        Api.until(
                () -> api.asOperator("/sales/" + sale + "/checks"),
                answer -> answer.json()
                        .path("checks")
                        .valueStream()
                        .anyMatch(check -> check.path("name").asText().equals("CLOCKS")
                                && check.path("status").asText().equals(clocks.isEmpty() ? "PASSED" : "FAILED")
                                && check.path("subjects")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList()
                                        .equals(clocks)));
    }
}
