package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JWSAlgorithm;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One build's stack, with the address limit and the binary log on, which is loaded with one step at a time. */
final class StepLoad implements AutoCloseable {
    static final int SEEN_TOKENS = 20_000;

    private static final int SECONDS = 5;
    private static final int HS256_TOKENS = 300_000;
    /** In a quarter of a second. */
    private static final long RESTING_MICROS = 125_000;

    private static final String ADDRESS =
            "{'name': 'A Buyer', 'phone': '+86 13800000000', 'country': 'CN', 'city': 'Suzhou', 'line1': 'Xinghu Street 328'}";
    private static final String SHOP = "https://shop.example.com";

    private final String name;
    private final Stack stack;
    private final Api api;
    private final BinaryLog binaryLog;
    private final CpuTimes cpu;
    private final IdentityProvider login;
    private final Map<JWSAlgorithm, List<String>> seen;
    private final Path file;
    private final List<String> hs256;
    private final String soldOut;
    private final String coming;
    private final List<String> manyItems;
    private final Map<Step, Double> lastRate = new EnumMap<>(Step.class);
    private String sale;
    private List<Map.Entry<String, Integer>> buyerOfOrder;
    private int joined;

    StepLoad(String name, Path installation, IdentityProvider login, Map<JWSAlgorithm, List<String>> seen, Path folder)
            throws IOException {
        this.name = name;
        this.login = login;
        this.seen = seen;
        this.file = folder.resolve("requests");
        this.stack = Stack.of(
                installation,
                "benchmark-" + name,
                Map.of(
                        "SECKILL_JAVA_OPTS",
                        "",
                        "SECKILL_JWT_JWKS_URL",
                        login.jwksUrl(),
                        "SECKILL_JWT_ISSUER",
                        IdentityProvider.ISSUER,
                        "SECKILL_LIMITS_ADDRESS_RATE",
                        "1000",
                        "SECKILL_LIMITS_TRUSTED_PROXIES",
                        "127.0.0.1",
                        "SECKILL_PAGES_CORS_ORIGINS",
                        SHOP));
        this.api = stack.api;
        this.binaryLog = new BinaryLog(stack);
        this.cpu = binaryLog.cpuTimes();
        this.hs256 = IntStream.range(0, HS256_TOKENS)
                .parallel()
                .mapToObj(n -> api.token(Integer.toString(n)))
                .toList();
        this.soldOut = api.sale("'paymentSeconds': 86400", 1);
        api.buyWhenOffered(soldOut, "winner", "k");
        this.coming = api.sale("'startsAt': '2999-01-01T00:00:00Z', 'challenge': 'ALWAYS'", 1);
        this.manyItems =
                IntStream.range(0, 200).mapToObj(n -> api.product(1_000_000)).toList();
    }

    /** The right answers per second. */
    double run(Step step) throws IOException {
        double rate = switch (step) {
            case ORDERS -> storeOrders(step, api.sale("'paymentSeconds': 86400", Contender.PLENTY), n -> "");
            case ORDER_READS -> ofEachOrder(step, "GET", id -> "/" + id, "");
            case ORDER_LISTS -> ofEachOrder(step, "GET", id -> "?saleId=" + sale + "&limit=1000", "");
            case ADDRESSES -> ofEachOrder(step, "PUT", id -> "/" + id + "/address", ADDRESS);
            case PAYMENTS -> served(step, buyerOfOrder.size(), true, this::payment);
            case SHARDED_ORDERS ->
                storeOrders(
                        step,
                        api.saleOf(
                                "'paymentSeconds': 86400, 'shards': 64",
                                manyItems.stream()
                                        .map(sku -> Api.item(sku, 10_000))
                                        .toArray(String[]::new)),
                        n -> "{'sku': '" + manyItems.get(n % manyItems.size()) + "'}");
            case SOLD_OUT_HS256 -> refused(step, hs256, "");
            case SOLD_OUT_CROSS_ORIGIN -> refused(step, hs256, "Origin: " + SHOP + "\r\n");
            case SOLD_OUT_RS256 -> refused(step, seen.get(JWSAlgorithm.RS256), "");
            case SOLD_OUT_ES256_NEW -> refused(step, login.tokens(JWSAlgorithm.ES256, enoughFor(step, SECONDS)), "");
            case SOLD_OUT_ES256_SEEN -> refused(step, seen.get(JWSAlgorithm.ES256), "");
            case OWN_PURCHASES_EARLY -> read(step, HS256_TOKENS, coming + "/purchases?limit=1000");
            case OWN_PURCHASES_LATE -> read(step, HS256_TOKENS, soldOut + "/purchases?limit=1000");
            case CHALLENGES -> read(step, HS256_TOKENS, coming + "/challenge");
            case JOINS -> join();
            case POLLS -> read(step, joined, sale + "/queue");
            case LATE_JOINS -> joinLate();
            case CODES -> redeem();
        };
        awaitRest();
        assertThat(rate).as("%s of %s", step, name).isPositive();
        lastRate.put(step, rate);
        return rate;
    }

    /** The seconds that a {@link WholeDrop} takes, with one unit for every twenty buyers. */
    double wholeDrop(int buyers) throws IOException {
        double seconds = new WholeDrop(stack, login.tokens(JWSAlgorithm.ES256, buyers), buyers / 20, file).run(name);
        awaitRest();
        return seconds;
    }

    /** Until it has worked off what the last step left behind, which would count against the next one measured. */
    private void awaitRest() {
        AtomicLong used = new AtomicLong();
        await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(250))
                .until(() -> {
                    long now = cpu.totalMicros();
                    return now - used.getAndSet(now) < RESTING_MICROS;
                });
    }

    /** The sale before it is closed first, so that it costs nothing more. */
    private void goOnWith(String next) {
        if (sale != null) {
            api.close(sale);
            // 0.2.0 makes no events of its losers.
            await().atMost(Stack.PATIENCE)
                    .until(() -> !Boolean.FALSE.equals(stack.stockDb
                            .queryForMap("SELECT * FROM sales WHERE id = ?", sale)
                            .get("losers_told")));
        }
        sale = next;
        awaitRest();
    }

    /** The time ends when the last order is stored, so a backlog counts. */
    private double storeOrders(Step step, String next, IntFunction<String> body) throws IOException {
        goOnWith(next);
        Requests.write(file, enoughFor(step, 3 * SECONDS), n -> post("/purchases", n, body.apply(n)));
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = Wrk.replay(api.url(""), file, 2 * SECONDS, true);
        long ended = System.nanoTime();
        await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(() -> stack.orderCount(sale, "AWAITING_PAYMENT") >= run.accepted() - 1);
        double rate = print(step, run.accepted() / (run.seconds() + (System.nanoTime() - ended) / 1e9), run, before);
        buyerOfOrder = stack.orderDb.query(
                "SELECT id, buyer_id FROM orders WHERE sale_id = ? AND status = 'AWAITING_PAYMENT'",
                (row, n) -> Map.entry(row.getString(1), Integer.valueOf(row.getString(2))),
                sale);
        return rate;
    }

    /** The first hundred are admitted, and the others stand behind them. */
    private double join() throws IOException {
        goOnWith(api.sale("'mode': 'QUEUE', 'queueFactor': 10000, 'tokenSeconds': 3600", 100));
        Requests.write(file, enoughFor(Step.JOINS, SECONDS), n -> post("/queue", n, ""));
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = Wrk.replay(api.url(""), file, SECONDS, true);
        joined = (int) run.accepted();
        return print(Step.JOINS, run.accepted() / run.seconds(), run, before);
    }

    /** The load's first second fills the line. wrk cannot tell one refusal from another, so the sale's own count is taken. */
    private double joinLate() throws IOException {
        goOnWith(api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 100));
        Requests.write(file, HS256_TOKENS, n -> post("/queue", n, ""));
        Wrk.replay(api.url(""), file, 1, false);
        double earlier = refusedAsFull();
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = Wrk.replay(api.url(""), file, SECONDS, false);
        return print(
                Step.LATE_JOINS,
                Math.min((double) run.refused(), refusedAsFull() - earlier) / run.seconds(),
                run,
                before);
    }

    private double refusedAsFull() {
        return stack.counter("GATEWAY", "seckill_gateway_refusals_total{code=\"QUEUE_FULL\"")
                + stack.counter("SECKILL", "seckill_purchases_total{answer=\"QUEUE_FULL\"");
    }

    private double redeem() throws IOException {
        String list = "invited-" + System.nanoTime();
        api.changeOnce("/lists/" + list + "/codes", "k", "{'code': 'SHARED-CODE', 'uses': 1000000}");
        goOnWith(api.sale("'audience': '" + list + "'", 1));
        return served(
                Step.CODES,
                enoughFor(Step.CODES, 2 * SECONDS),
                true,
                n -> post("/codes", n, "{'code': 'SHARED-CODE'}"));
    }

    private String post(String route, int buyer, String json) {
        return Requests.withJson("POST", "/api/v1/sales/" + sale + route, hs256.get(buyer), buyer, json);
    }

    private double read(Step step, int buyers, String ofASale) throws IOException {
        return served(
                step, buyers, false, n -> Requests.of("GET", "/api/v1/sales/" + ofASale, hs256.get(n), n, "", ""));
    }

    /** A change is sent once. */
    private double ofEachOrder(Step step, String method, UnaryOperator<String> rest, String json) throws IOException {
        return served(step, buyerOfOrder.size(), !json.isEmpty(), n -> {
            Map.Entry<String, Integer> order = buyerOfOrder.get(n);
            return Requests.withJson(
                    method, "/api/v1/orders" + rest.apply(order.getKey()), hs256.get(order.getValue()), n, json);
        });
    }

    private double served(Step step, int count, boolean once, IntFunction<String> request) throws IOException {
        Requests.write(file, count, request);
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = Wrk.replay(api.url(""), file, SECONDS, once);
        return print(step, run.accepted() / run.seconds(), run, before);
    }

    /** wrk cannot tell one refusal from another, so the shield's own count is taken. */
    private double refused(Step step, List<String> tokens, String headers) throws IOException {
        Requests.write(file, tokens.size(), n -> purchase(soldOut, tokens.get(n), n, headers));
        stack.awaitShields(soldOut, "SOLD_OUT");
        double shielded = stack.counter("GATEWAY", "seckill_shield_refusals_total");
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = Wrk.replay(api.url(""), file, SECONDS, step == Step.SOLD_OUT_ES256_NEW);
        assertThat(run.accepted()).isZero();
        return print(
                step,
                Math.min((double) run.requests(), stack.counter("GATEWAY", "seckill_shield_refusals_total") - shielded)
                        / run.seconds(),
                run,
                before);
    }

    private double print(Step step, double rate, Wrk.Run run, Map<String, Long> before) {
        System.out.printf(
                "  %s, %s: %.0f/s of %.0f sent, p99 %.0f ms; CPU us each: %s%n",
                step, name, rate, run.perSecond(), run.p99Millis(), cpu.each(before, run.requests()));
        return rate;
    }

    /** Of requests that must not be sent twice. Should they run out, the load ends early. */
    private int enoughFor(Step step, int seconds) {
        return (int) Math.min(HS256_TOKENS, 5_000 + 1.5 * lastRate.getOrDefault(step, 3_000.0) * seconds);
    }

    private String payment(int n) {
        String order = buyerOfOrder.get(n).getKey();
        return Requests.withJson(
                "POST",
                "/admin/v1/orders/" + order + "/payments",
                api.operatorKey,
                n,
                "{'reference': '" + order + "', 'amount': 100, 'currency': 'CNY'}");
    }

    private static String purchase(String saleId, String token, int n, String headers) {
        return Requests.of(
                "POST", "/api/v1/sales/" + saleId + "/purchases", token, n, headers + "Idempotency-Key: k\r\n", "");
    }

    @Override
    public void close() {
        binaryLog.close();
        stack.close();
    }
}
