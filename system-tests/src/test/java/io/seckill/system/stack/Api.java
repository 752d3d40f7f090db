package io.seckill.system.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A client of the public interface that takes the gateways in turn. JSON is written with single quotes. */
public final class Api {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    public final OpenApi openApi;
    public final String operatorKey;

    private final List<String> gateways;
    private final byte[] jwtSecret;
    private final String issuer;
    private final Queue<String> unclosed = new ConcurrentLinkedQueue<>();
    private final AtomicInteger turn = new AtomicInteger();
    private boolean behindAProxy;

    public Api(List<Integer> ports, String operatorKey, String jwtSecret) {
        this(onLoopback(ports), operatorKey, jwtSecret, null);
    }

    /** Behind a proxy, whose own answer while it has no gateway counts as a broken connection, as it does for our clients. */
    public Api(String url, String operatorKey, String jwtSecret) {
        this(List.of(url), operatorKey, jwtSecret, null);
        behindAProxy = true;
    }

    static List<String> onLoopback(List<Integer> ports) {
        return ports.stream().map(port -> "http://127.0.0.1:" + port).toList();
    }

    /** Every token names the issuer, if there is one. */
    Api(List<String> gateways, String operatorKey, String jwtSecret, String issuer) {
        this.issuer = issuer;
        this.gateways = gateways;
        this.operatorKey = operatorKey;
        this.jwtSecret = jwtSecret.getBytes(UTF_8);
        this.openApi = new OpenApi(fetch(url("/docs")).body());
    }

    public Answer buy(String saleId, String buyer, String key, String json) {
        return send(purchase(saleId, buyer, key, json));
    }

    public HttpRequest.Builder purchase(String saleId, String buyer, String key, String json) {
        return post("/api/v1/sales/" + saleId + "/purchases", token(buyer), json)
                .header("Idempotency-Key", key);
    }

    /** Sends the same request until the outcome is known, as the interface asks of a client. */
    public Answer buyPatiently(String saleId, String buyer, String key, String json) {
        return patiently(() -> purchase(saleId, buyer, key, json));
    }

    public Answer patiently(Supplier<HttpRequest.Builder> request) {
        return until(
                () -> send(request.get()),
                answer -> !Set.of("UNAVAILABLE", "RATE_LIMITED", "PENDING").contains(answer.word()));
    }

    /** The order's id, once a refusal has turned into a purchase. */
    public String buyWhenOffered(String saleId, String buyer, String key) {
        return until(() -> buy(saleId, buyer, key, ""), answer -> answer.word().equals("ACCEPTED"))
                .orderId();
    }

    public Answer cancel(String buyer, String orderId) {
        return patiently(() -> post("/api/v1/orders/" + orderId + "/cancel", token(buyer), ""));
    }

    public Answer setAddress(String buyer, String orderId, String name) {
        return patiently(() -> post("/api/v1/orders/" + orderId + "/address", token(buyer), "")
                .PUT(HttpRequest.BodyPublishers.ofString(
                        "{\"name\": \"" + name + "\", \"country\": \"CN\", \"line1\": \"1 Quiet Lane\"}")));
    }

    public Answer refund(String orderId, String paymentReference, String more) {
        return change(
                "/orders/" + orderId + "/refunds",
                "{%s 'paymentReference': '%s'}".formatted(more.isEmpty() ? "" : more + ",", paymentReference));
    }

    /** Until the order, as operators see it, has this value at this JSON pointer. */
    public JsonNode awaitInOrder(String orderId, String pointer, String value) {
        return until(
                        () -> asOperator("/orders/" + orderId),
                        order -> order.json().at(pointer).asText().equals(value))
                .json();
    }

    public Answer pay(String orderId, String reference, long amount) {
        return change(
                "/orders/" + orderId + "/payments",
                "{'reference': '%s', 'amount': %d, 'currency': 'CNY'}".formatted(reference, amount));
    }

    public Answer change(String path, String json) {
        return patiently(() -> post("/admin/v1" + path, operatorKey, json));
    }

    public Answer edit(String saleId, String json) {
        return patch("/sales/" + saleId, json);
    }

    public Answer patch(String path, String json) {
        return patiently(() -> post("/admin/v1" + path, operatorKey, "")
                .method("PATCH", HttpRequest.BodyPublishers.ofString(json.replace('\'', '"'))));
    }

    /** The path is a product's or a sale's. */
    public Answer adjust(String path, String json) {
        return changeOnce(path + "/adjustments", UUID.randomUUID().toString(), json);
    }

    public Answer voidOrders(String saleId, String json) {
        return changeOnce("/sales/" + saleId + "/voids", UUID.randomUUID().toString(), json);
    }

    public Answer changeOnce(String path, String key, String json) {
        return patiently(() -> post("/admin/v1" + path, operatorKey, json).header("Idempotency-Key", key));
    }

    public Answer delete(String path) {
        return patiently(() -> request("/admin/v1" + path, operatorKey).DELETE());
    }

    public Answer awaitOrder(String orderId, String status) {
        return until(
                () -> asOperator("/orders/" + orderId), order -> order.word().equals(status));
    }

    public Answer upload(String list, String file) {
        return put("/lists/" + list, file);
    }

    public Answer put(String path, String file) {
        return patiently(() -> request("/admin/v1" + path, operatorKey)
                .header("Content-Type", "text/csv")
                .PUT(HttpRequest.BodyPublishers.ofString(file)));
    }

    public void close(String saleId) {
        change("/sales/" + saleId + "/close", "");
        until(() -> asOperator("/sales/" + saleId), sale -> sale.text("state").equals("CLOSED"));
    }

    public JsonNode settledAudit(String saleId) {
        return until(
                        () -> asOperator("/sales/" + saleId + "/audit"),
                        audit -> audit.json().path("settled").asBoolean())
                .json();
    }

    /** Of the sale's first item. */
    public void awaitRemaining(String saleId, int units) {
        until(
                () -> asAnyone("/api/v1/sales/" + saleId),
                page -> page.json().at("/items/0/remaining").asInt(-1) == units);
    }

    public static Answer until(Callable<Answer> request, Predicate<Answer> wanted) {
        return await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(100))
                .until(request, wanted);
    }

    public Answer redeem(String saleId, String buyer, String code) {
        return until(
                () -> send(post("/api/v1/sales/" + saleId + "/codes", token(buyer), "{'code': '" + code + "'}")),
                answer -> answer.status() != 503);
    }

    /** Sends a purchase, each time with the same key, until it gets this answer. */
    public Answer awaitAnswer(String saleId, String buyer, String json, String word) {
        String key = UUID.randomUUID().toString();
        return until(
                () -> buy(saleId, buyer, key, json), answer -> answer.word().equals(word));
    }

    public Answer asBuyer(String buyer, String path) {
        return send(request(path, token(buyer)));
    }

    public Answer asOperator(String path) {
        return send(request("/admin/v1" + path, operatorKey));
    }

    public Answer asOperator(String path, String json) {
        return send(post("/admin/v1" + path, operatorKey, json));
    }

    public Answer asAnyone(String path) {
        return send(HttpRequest.newBuilder(URI.create(url(path))));
    }

    /** A new sale with the given extra fields, whose items are named {@code <id>-0}, {@code <id>-1} and so on. */
    public String sale(String rules, int... stocks) {
        String id = newId("s");
        StringJoiner items = new StringJoiner(",");
        for (int i = 0; i < stocks.length; i++) {
            items.add("{'sku': '%s', 'price': 100}".formatted(product(id + "-" + i, stocks[i])));
        }
        return open(id, rules, items.toString());
    }

    /** A new sale of products that exist. */
    public String saleOf(String rules, String... items) {
        return open(newId("s"), rules, String.join(",", items));
    }

    public static String item(String sku, int stock) {
        return "{'sku': '%s', 'price': 100, 'stock': %d}".formatted(sku, stock);
    }

    /** What the creation of a sale with one item is answered. */
    public Answer trySale(String rules, String item) {
        return change("/sales", saleJson(newId("s"), rules, item));
    }

    public String product(int stock) {
        return product(newId("p"), stock);
    }

    private String product(String sku, int stock) {
        create("/products", "{'sku': '%s', 'name': 'Shoe', 'listPrice': 200, 'stock': %d}".formatted(sku, stock));
        return sku;
    }

    public String campaign(String rules) {
        String id = newId("c");
        create("/campaigns", "{%s 'id': '%s', 'title': 'Week'}".formatted(rules.isEmpty() ? "" : rules + ",", id));
        return id;
    }

    private String open(String id, String rules, String items) {
        create("/sales", saleJson(id, rules, items));
        unclosed.add(id);
        gateways.forEach(gateway -> until(() -> asAnyone("/api/v1/sales/" + id), page -> page.status() == 200));
        return id;
    }

    private static String saleJson(String id, String rules, String items) {
        return "{'id': '%s', 'title': 'Drop', 'currency': 'CNY', %s 'items': [%s]}"
                .formatted(id, rules.isEmpty() ? "" : rules + ",", items);
    }

    private static String newId(String letter) {
        return letter + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Begins to close what {@link #sale} has made. One that a test has closed or removed answers so, to no harm. */
    void closeSales() {
        for (String id = unclosed.poll(); id != null; id = unclosed.poll()) {
            exchange(post("/admin/v1/sales/" + id + "/close", operatorKey, ""));
        }
    }

    private void create(String path, String json) {
        Answer answer = change(path, json);
        assertThat(answer.status()).as("%s", answer.json()).isIn(200, 201);
    }

    public HttpRequest.Builder post(String path, String bearer, String json) {
        return request(path, bearer)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')));
    }

    public HttpRequest.Builder request(String path, String bearer) {
        return HttpRequest.newBuilder(URI.create(url(path))).header("Authorization", "Bearer " + bearer);
    }

    public Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = exchange(request);
        if (behindAProxy
                && Set.of(404, 502, 503).contains(response.statusCode())
                && !response.headers().firstValue("Content-Type").orElse("").contains("json")) {
            throw new UncheckedIOException(new IOException("The proxy answered " + response.body()));
        }
        try {
            JsonNode json = JSON.readTree(response.body());
            openApi.check(response, json);
            return new Answer(response.statusCode(), response.headers(), json);
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + response.body(), e);
        }
    }

    public String url(String path) {
        return gateways.get(turn.getAndIncrement() % gateways.size()) + path;
    }

    /** A buyer such as {@code work~ann} is an account of the person after the tilde, whom the claim {@code phone_number} names. */
    public String token(String buyer) {
        return tokenWith(
                buyer,
                buyer.contains("~") ? Map.of("phone_number", buyer.substring(buyer.indexOf('~') + 1)) : Map.of());
    }

    public String token(String buyer, String risk) {
        return tokenWith(buyer, Collections.singletonMap("risk", risk));
    }

    public String tokenWith(String buyer, Map<String, Object> claims) {
        JWTClaimsSet.Builder all = new JWTClaimsSet.Builder()
                .issuer(issuer)
                .subject(buyer)
                .claim("exp", Instant.now().getEpochSecond() + 3600);
        claims.forEach(all::claim);
        try {
            SignedJWT jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), all.build());
            jwt.sign(new MACSigner(jwtSecret));
            return jwt.serialize();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public static HttpResponse<String> fetch(String url) {
        return exchange(HttpRequest.newBuilder(URI.create(url)));
    }

    public static HttpResponse<String> exchange(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.timeout(Stack.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
