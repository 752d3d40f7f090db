package io.seckill.rehearsal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** A deployment with a fault of the test's choosing, which the real one cannot be made to have. */
final class FakeShop implements AutoCloseable {
    static final String KEY = "the-operators-key-of-this-test";

    private static final JsonMapper JSON = new JsonMapper();
    private static final int PAGE_SIZE = 4;

    enum Fault {
        NONE,
        /** Takes the purchase, but first drops the connection, then answers 503, then PENDING. */
        FLAKY,
        OVERSELLS,
        LOSES_AN_ORDER,
        /** Answers nobody for a second, once. */
        STALLS,
        ALWAYS_BUSY
    }

    private final Fault fault;
    private final HttpServer server;
    private final Map<String, String> buyersByOrder = new LinkedHashMap<>();
    private final Map<String, Integer> attempts = new HashMap<>();
    private int stock;
    private int listings;
    volatile boolean removed;

    FakeShop(Fault fault) throws IOException {
        this.fault = fault;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                handle(exchange);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String authorization = exchange.getRequestHeaders().getFirst("Authorization");
        if (path.endsWith("/purchases")) {
            purchase(exchange, authorization.substring("Bearer token-of-".length()));
        } else if (path.startsWith("/api/")) {
            answer(exchange, 200, Map.of("state", "OPEN"));
        } else if (!authorization.equals("Bearer " + KEY)) {
            answer(exchange, 401, Map.of("code", "UNAUTHENTICATED"));
        } else if (path.endsWith("/orders")) {
            list(exchange);
        } else if (path.endsWith("/test-buyers")) {
            answer(
                    exchange,
                    200,
                    Map.of(
                            "items",
                            IntStream.range(
                                            0,
                                            JSON.readTree(exchange.getRequestBody())
                                                    .get("count")
                                                    .asInt())
                                    .mapToObj(n -> Map.of("buyerId", "b" + n, "token", "token-of-b" + n))
                                    .toList()));
        } else if (path.contains("/sales/")) {
            if (exchange.getRequestMethod().equals("DELETE")) {
                removed = true;
            }
            answer(exchange, 200, Map.of("state", "CLOSED"));
        } else {
            stock = JSON.readTree(exchange.getRequestBody()).findValue("stock").asInt(0)
                    + (fault == Fault.OVERSELLS ? 2 : 0);
            answer(exchange, 201, Map.of());
        }
    }

    private void purchase(HttpExchange exchange, String buyer) throws IOException {
        String orderId = buyer + "/" + exchange.getRequestHeaders().getFirst("Idempotency-Key");
        if (fault == Fault.STALLS && buyersByOrder.isEmpty()) {
            await().pollDelay(Duration.ofSeconds(1)).until(() -> true);
        }
        if (fault == Fault.ALWAYS_BUSY) {
            answer(exchange, 503, Map.of("code", "<script>UNAVAILABLE"));
        } else if (!buyersByOrder.containsKey(orderId) && buyersByOrder.size() == stock) {
            answer(exchange, 409, Map.of("code", "SOLD_OUT"));
        } else {
            buyersByOrder.put(orderId, buyer);
            switch (fault == Fault.FLAKY ? attempts.merge(orderId, 1, Integer::sum) : 0) {
                case 1 -> exchange.close();
                case 2 -> answer(exchange, 503, Map.of("code", "UNAVAILABLE"));
                case 3 -> answer(exchange, 202, Map.of("orderId", orderId, "status", "PENDING"));
                default -> answer(exchange, 202, Map.of("orderId", orderId, "status", "ACCEPTED"));
            }
        }
    }

    private void list(HttpExchange exchange) throws IOException {
        String[] query = exchange.getRequestURI().getQuery().split("&cursor=after&", -1);
        int from = query.length == 1 ? 0 : Integer.parseInt(query[1]);
        listings += from == 0 ? 1 : 0;
        String status = listings == 1 ? "ACCEPTED" : "AWAITING_PAYMENT";
        List<Map<String, Object>> orders = buyersByOrder.entrySet().stream()
                .skip(fault == Fault.LOSES_AN_ORDER ? 1 : 0)
                .map(order -> Map.<String, Object>of(
                        "id",
                        order.getKey(),
                        "buyerId",
                        order.getValue(),
                        "sku",
                        "seckill-rehearsal-1",
                        "quantity",
                        1,
                        "status",
                        status))
                .toList();
        int to = Math.min(orders.size(), from + PAGE_SIZE);
        Map<String, Object> page = new HashMap<>(Map.of("items", orders.subList(from, to)));
        page.put("next", to < orders.size() ? "after&" + to : null);
        answer(exchange, 200, page);
    }

    private static void answer(HttpExchange exchange, int status, Map<String, ?> body) throws IOException {
        byte[] bytes = JSON.writeValueAsString(body).getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
