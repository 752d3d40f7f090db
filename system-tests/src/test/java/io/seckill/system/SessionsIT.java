package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two gateways before a shop with opaque tokens, which has done nothing but the settings. */
@Tag("release")
class SessionsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final int CROWD = 20_000;
    private static final int CAP = 500;

    private final Queue<Long> askedNanos = new ConcurrentLinkedQueue<>();
    private final Queue<String> surprises = new ConcurrentLinkedQueue<>();
    private final CountDownLatch outside = new CountDownLatch(CROWD);
    private final ScheduledExecutorService buyers = Executors.newScheduledThreadPool(64);

    @Test
    void aBrowserBuysAndACrowdAllGetsInWithinTheShopsCap() throws IOException, InterruptedException {
        HttpServer shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
        shop.createContext("/member", this::whoAmI);
        shop.setExecutor(Executors.newCachedThreadPool());
        shop.start();
        Stack stack = Stack.ofItsOwn(
                "sessions",
                Map.of(
                        "SECKILL_SESSION_URL",
                                "http://127.0.0.1:" + shop.getAddress().getPort() + "/member",
                        "SECKILL_SESSION_BUYER", "/data/id",
                        "SECKILL_SESSION_CLAIMS", "phone_number=/data/mobile"));
        try {
            Api api = stack.api;
            String sale = api.sale("'personClaim': 'phone_number', 'test': true", 2);
            Page page = CHROMIUM.device("en-US");
            page.navigate(api.url("/?sale=" + sale + "#token=of-1846210000000000001"));
            Chromium.button(page, "Buy now").click();
            Chromium.awaitText(page, "You got it!");
            page.close();
            assertThat(stack.settledOrders(sale, 1)).hasSize(1);
            assertThat(api.asOperator("/orders?saleId=" + sale).json().findValuesAsText("buyerId"))
                    .containsExactly("1846210000000000001");

            askedNanos.clear();
            long began = System.nanoTime();
            for (int n = 0; n < CROWD; n++) {
                signIn(api, "of-" + n, 0, 0);
            }
            assertThat(outside.await(10, TimeUnit.MINUTES)).isTrue();

            System.out.printf(
                    "%d got in within %d s, with at most %d calls in a second%n",
                    CROWD, Duration.ofNanos(System.nanoTime() - began).toSeconds(), mostInASecond());
            assertThat(surprises).isEmpty();
            assertThat(askedNanos).hasSize(CROWD);
            assertThat(mostInASecond()).isLessThanOrEqualTo(CAP);
        } finally {
            buyers.shutdownNow();
            stack.close();
            shop.stop(0);
        }
    }

    /** With the JavaScript client's waits. */
    @SuppressWarnings("FutureReturnValueIgnored") // The latch tells when all are done.
    private void signIn(Api api, String token, int failures, long waitMillis) {
        Runnable attempt = () -> {
            int status = Api.exchange(api.request("/api/v1/sessions", token).POST(HttpRequest.BodyPublishers.noBody()))
                    .statusCode();
            if (status == 503) {
                double pause = Math.min(15_000, 1000 * Math.pow(2, failures))
                        * ThreadLocalRandom.current().nextDouble(0.5, 1.5);
                signIn(api, token, failures + 1, 1000 + (long) pause);
                return;
            }
            if (status != 200) {
                surprises.add(token + ": " + status);
            }
            outside.countDown();
        };
        buyers.schedule(attempt, waitMillis, TimeUnit.MILLISECONDS);
    }

    private void whoAmI(HttpExchange exchange) throws IOException {
        askedNanos.add(System.nanoTime());
        String id = exchange.getRequestHeaders().getFirst("Authorization").replace("Bearer of-", "");
        byte[] body = "{\"data\": {\"id\": %1$s, \"mobile\": \"138%1$s\"}}"
                .formatted(id)
                .getBytes(UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    private int mostInASecond() {
        List<Long> times = askedNanos.stream().sorted().toList();
        int most = 0;
        for (int first = 0, last = 0; last < times.size(); last++) {
            while (times.get(last) - times.get(first) >= TimeUnit.SECONDS.toNanos(1)) {
                first++;
            }
            most = Math.max(most, last - first + 1);
        }
        return most;
    }
}
