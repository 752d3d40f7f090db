package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OutagesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    @Tag("release")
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
    @Tag("release")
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

    /** One address has a proxy's default page, and the other says what a stock-service with an empty database would. */
    @Test
    @Tag("release")
    void noSaleAndNoPlaceInLineIsDeletedOnA404FromStockServicesAddress() {
        String sale = api.sale("'mode': 'QUEUE', 'startsAt': '2999-01-01T00:00:00Z'", 5);
        Line line = new Line(api, sale);
        String joined = line.join("alice").word();
        AtomicInteger asked = new AtomicInteger();

        stack.without(List.of("stock"), () -> {
            List<HttpServer> strangers = List.of(
                    notFound("STOCK_1_PORT", "text/html", sale, asked),
                    notFound("STOCK_2_PORT", "application/problem+json", sale, asked));
            try {
                stack.without(List.of("seckill"), () -> asked.set(0));
                await().atMost(Stack.PATIENCE)
                        .until(() -> asked.get() >= 6 || !stack.redis.sismember("seckill:sales", sale));
                assertThat(stack.redis.sismember("seckill:sales", sale)).isTrue();
            } finally {
                strangers.forEach(server -> server.stop(0));
            }
        });

        assertThat(line.ticket("alice").word()).isEqualTo(joined);
        assertThat(stack.launcher.log("seckill-1"))
                .content()
                .contains("An address of stock-service is wrong", "Redis has the sale");
    }

    @Test
    void redisOutOfMemoryIsNamedAndMakesTheServiceUnreadyUntilThereIsRoom() {
        String sale = api.sale("", 2);
        String readiness =
                "http://127.0.0.1:" + stack.launcher.value("SECKILL_1_MANAGEMENT_PORT") + "/actuator/health/readiness";
        String limit = stack.redis.configGet("maxmemory").get("maxmemory");
        stack.redis.configSet("maxmemory", "1");
        try {
            await().atMost(Stack.PATIENCE).until(() -> Api.fetch(readiness).statusCode() == 503);
            Answer refused = api.buy(sale, "alice", "k", "");
            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.text("detail")).startsWith("Redis is out of memory.");
        } finally {
            stack.redis.configSet("maxmemory", limit);
        }

        await().atMost(Stack.PATIENCE).until(() -> Api.fetch(readiness).statusCode() == 200);
        assertThat(api.buyPatiently(sale, "alice", "k", "").word()).isEqualTo("ACCEPTED");
        api.awaitRemaining(sale, 1);
    }

    private HttpServer notFound(String port, String type, String sale, AtomicInteger asked) {
        try {
            HttpServer server = HttpServer.create(
                    new InetSocketAddress(
                            InetAddress.getLoopbackAddress(), Integer.parseInt(stack.launcher.value(port))),
                    0);
            server.createContext("/", exchange -> {
                if (exchange.getRequestURI().getPath().endsWith(sale)) {
                    asked.incrementAndGet();
                }
                exchange.getResponseHeaders().set("Content-Type", type);
                exchange.sendResponseHeaders(404, -1);
                exchange.close();
            });
            server.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
