package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The steps of "Rotating a secret" in docs/access.md, while buyers go on buying. Three rolling restarts are too long for CI. */
@Tag("slow")
@EnabledIfSystemProperty(named = "faults", matches = "all|rotation")
class RotationIT {
    private static final String NEW_INTERNAL = "the-new-internal-secret-of-the-rotation";
    private static final String NEW_JWT = "the-new-jwt-secret-of-the-rotation-test";
    private static final String OLD_KEY = "backend:shop:the-old-key-of-the-shops-backend";
    private static final String NEW_KEY = "backend-2:shop:the-new-key-of-the-shops-backend";

    /** What the shop's login and its backend use, on the gateway that its load balancer has in service. */
    private record Shop(Api login, String key) {}

    private final Queue<String> failures = new ConcurrentLinkedQueue<>();
    private final Queue<String> paid = new ConcurrentLinkedQueue<>();
    private final AtomicInteger repeats = new AtomicInteger();
    private volatile Shop shop;
    private volatile boolean buying = true;
    private Stack stack;

    @Test
    void noPurchaseFailsWhileEverySecretIsReplaced() throws IOException {
        stack = Stack.ofItsOwn("rotation", Map.of("SECKILL_API_KEYS", OLD_KEY));
        try {
            rotate();
        } finally {
            buying = false;
            stack.close();
        }
    }

    private void rotate() throws IOException {
        String oldInternal = stack.launcher.value("INTERNAL_SECRET");
        String oldJwt = stack.launcher.value("SECKILL_JWT_SECRET");
        String sale = stack.api.sale("", 100_000);
        useGateway(1, oldJwt, OLD_KEY);
        CompletableFuture<Void> buyers = CompletableFuture.runAsync(() -> buy(sale), task -> new Thread(task).start());

        restartAll(
                Map.of(
                        "SECKILL_INTERNAL_SECRET_PREVIOUS",
                        NEW_INTERNAL,
                        "SECKILL_JWT_SECRET_PREVIOUS",
                        NEW_JWT,
                        "SECKILL_API_KEYS",
                        OLD_KEY + "," + NEW_KEY),
                oldJwt,
                OLD_KEY);
        replace("state", oldInternal, NEW_INTERNAL);
        replace("env", oldJwt, NEW_JWT);
        restartAll(
                Map.of(
                        "SECKILL_INTERNAL_SECRET_PREVIOUS",
                        oldInternal,
                        "SECKILL_JWT_SECRET_PREVIOUS",
                        oldJwt,
                        "SECKILL_API_KEYS",
                        OLD_KEY + "," + NEW_KEY),
                NEW_JWT,
                NEW_KEY);
        assertThat(stack.api
                        .buyPatiently(sale, "with-an-old-token", "k", "{'expectedPrice': 1}")
                        .word())
                .isEqualTo("PRICE_CHANGED");
        restartAll(Map.of("SECKILL_API_KEYS", NEW_KEY), NEW_JWT, NEW_KEY);
        buying = false;
        buyers.join();

        System.out.printf("rotation: %d purchases paid, %d requests repeated%n", paid.size(), repeats.get());
        assertThat(failures).isEmpty();
        for (String copy : List.of(
                "gateway-1", "gateway-2", "seckill-1", "seckill-2", "stock-1", "stock-2", "order-1", "order-2")) {
            assertThat(Files.readString(stack.launcher.log(copy)))
                    .as("a refusal between services")
                    .doesNotContain("SECKILL_INTERNAL_SECRET");
        }
        assertThat(stack.orderCount(sale, "PAID")).isEqualTo(paid.size());
        assertThat(stack.api.settledAudit(sale).get("differences")).isEmpty();
        assertThat(stack.api.buy(sale, "with-an-old-token", "k", "").status()).isEqualTo(401);
        assertThat(stack.api
                        .send(stack.api.request("/admin/v1/key", OLD_KEY.split(":", -1)[2]))
                        .status())
                .isEqualTo(401);
    }

    private void restartAll(Map<String, String> settings, String jwtSecret, String key) {
        for (int copy = 1; copy <= 2; copy++) {
            useGateway(3 - copy, jwtSecret, key);
            // Two services at a time, so that old and new settings meet in every direction.
            for (List<String> services : List.of(List.of("gateway", "stock"), List.of("seckill", "order"))) {
                awaitMorePaid();
                for (String command : List.of("stop", "start")) {
                    stack.launcher
                            .with(settings)
                            .run(command, services.get(0) + "-" + copy, services.get(1) + "-" + copy);
                }
            }
        }
        awaitMorePaid();
    }

    private void awaitMorePaid() {
        int wanted = paid.size() + 5;
        await().atMost(Stack.PATIENCE).until(() -> paid.size() >= wanted || !failures.isEmpty());
    }

    private void useGateway(int copy, String jwtSecret, String key) {
        int port = URI.create(stack.launcher.value("SECKILL_URL")).getPort() + copy - 1;
        shop = new Shop(new Api(List.of(port), stack.api.operatorKey, jwtSecret), key.split(":", -1)[2]);
    }

    private void replace(String file, String secret, String with) throws IOException {
        Path path = stack.launcher.home().resolve(file);
        Files.writeString(path, Files.readString(path).replace(secret, with));
    }

    private void buy(String sale) {
        for (int n = 0; buying; n++) {
            String buyer = "buyer-" + n;
            Answer bought = send(now -> now.login().purchase(sale, buyer, "k", ""));
            Answer payment = send(now -> now.login()
                    .post(
                            "/admin/v1/orders/" + bought.orderId() + "/payments",
                            now.key(),
                            "{'reference': '%s', 'amount': 100, 'currency': 'CNY'}".formatted(buyer)));
            if (bought.word().equals("ACCEPTED") && payment.text("outcome").equals("APPLIED")) {
                paid.add(buyer);
            } else {
                failures.add(bought.json() + " " + payment.json());
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
    }

    /** It repeats a 503 or a {@code PENDING}, as the API asks. */
    private Answer send(Function<Shop, HttpRequest.Builder> request) {
        repeats.decrementAndGet();
        return shop.login().patiently(() -> {
            repeats.incrementAndGet();
            return request.apply(shop);
        });
    }
}
