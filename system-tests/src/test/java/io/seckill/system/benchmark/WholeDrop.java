package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A drop from the line to the money. Everyone joins while the sale is paused. Then the winners fetch their tokens, buy, and
 * read their orders until they may pay, and the shop reports each payment.
 */
record WholeDrop(Stack stack, List<String> buyers, int units, Path file) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int CONNECTIONS = 64;

    /** Joins on several connections overtake each other, so some winners come from behind the first so many buyers. */
    private static final int OVERTAKEN = 500;

    /** The seconds from the first join until MySQL has the last order as PAID. */
    double run(String name) throws IOException {
        Api api = stack.api;
        String sale =
                api.sale("'mode': 'QUEUE', 'queueFactor': 100, 'tokenSeconds': 3600, 'paymentSeconds': 3600", units);
        String path = "/api/v1/sales/" + sale;
        api.change("/sales/" + sale + "/pause", "");
        // wrk does not wait for its last answers, so the file ends with repeats.
        Requests.write(
                file,
                buyers.size() + 2 * CONNECTIONS,
                n -> Requests.of("POST", path + "/queue", buyers.get(n % buyers.size()), n, "", ""));

        long began = System.nanoTime();
        Wrk.Run joins = Wrk.replay(api.url(""), file, 600, true);
        assertThat(joins.accepted()).isGreaterThanOrEqualTo(buyers.size());
        api.change("/sales/" + sale + "/resume", "");
        api.awaitRemaining(sale, 0);
        double admitted = secondsSince(began);
        List<String> orders = Crowd.of(units + OVERTAKEN, CONNECTIONS, n -> buy(path, n));
        double bought = secondsSince(began);
        Crowd.of(orders.size(), CONNECTIONS, n -> orders.get(n).isEmpty() || pay(orders.get(n), n));
        assertThat(stack.orderCount(sale, "PAID")).isEqualTo(units);
        double paid = secondsSince(began);

        System.out.printf(
                "  Whole drop, %s: joined %.1f s, admitted %.1f s, bought %.1f s, paid %.1f s%n",
                name, joins.seconds(), admitted, bought, paid);
        api.close(sale);
        return paid;
    }

    /** The order's id, or the empty text for a buyer who was not admitted. */
    private String buy(String salePath, int n) {
        JsonNode ticket = send(asBuyer(salePath + "/queue", n));
        if (!ticket.hasNonNull("token")) {
            return "";
        }
        return send(post(
                        asBuyer(salePath + "/purchases", n),
                        Map.of("token", ticket.get("token").asText())))
                .get("orderId")
                .asText();
    }

    private boolean pay(String order, int n) {
        await().atMost(Stack.PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .until(() -> send(asBuyer("/api/v1/orders/" + order, n))
                        .get("status")
                        .asText()
                        .equals("AWAITING_PAYMENT"));
        return send(post(
                        stack.api.request("/admin/v1/orders/" + order + "/payments", stack.api.operatorKey),
                        Map.of("reference", order, "amount", 100, "currency", "CNY")))
                .has("outcome");
    }

    private HttpRequest.Builder asBuyer(String path, int n) {
        return stack.api.request(path, buyers.get(n)).header("X-Forwarded-For", Requests.address(n));
    }

    private static HttpRequest.Builder post(HttpRequest.Builder request, Map<String, Object> body) {
        return request.header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString()));
    }

    /** Repeated after a 503, and not checked against the OpenAPI file, which would cost more than the request. */
    private static JsonNode send(HttpRequest.Builder request) {
        HttpResponse<String> answer = Api.exchange(request);
        if (answer.statusCode() == 503) {
            answer = await().atMost(Stack.PATIENCE)
                    .pollInSameThread()
                    .until(() -> Api.exchange(request), again -> again.statusCode() != 503);
        }
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(300);
        try {
            return JSON.readTree(answer.body());
        } catch (JsonProcessingException e) {
            throw new AssertionError(answer.body(), e);
        }
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
