package io.seckill.launcher.demo;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Home;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A test sale to try things on, made through the public API. */
public final class DemoSale {
    private static final String ID = "demo";
    private static final String CREATED = "DEMO_SALE";
    private static final String PRODUCT = """
            {"sku": "demo-sneaker", "name": "Demo sneaker", "listPrice": 12900, "stock": 100}""";
    private static final String SALE = """
            {"id": "%s", "title": "Demo drop", "currency": "USD", "test": true,
             "items": [{"sku": "demo-sneaker", "price": 9900, "stock": 100}]}""".formatted(ID);

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration REQUEST_LIMIT = Duration.ofSeconds(15);
    private static final long RETRY_MILLIS = 250;
    private static final Set<Integer> PASSING = Set.of(429, 502, 503, 504);

    private final Home home;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public DemoSale(Home home) {
        this.home = home;
    }

    /** Creates the sale once per home. Both requests may be repeated, so an interrupted attempt does no harm. */
    public void createOnce() throws InterruptedException {
        if (home.state().find(CREATED).isEmpty()) {
            require(post("/admin/v1/products", PRODUCT), false);
            require(post("/admin/v1/sales", SALE), false);
            require(saleRequest(), true);
            home.state().put(CREATED, ID);
        }
    }

    /** A command that buys a unit as a new buyer; none once the sale is no longer open. */
    public Optional<String> curlLine() throws InterruptedException {
        try {
            if (!require(saleRequest(), false).contains("\"OPEN\"")) {
                return Optional.empty();
            }
        } catch (LaunchException gone) {
            return Optional.empty();
        }
        String buyer = "guest-" + UUID.randomUUID().toString().substring(0, 8);
        String token = BuyerToken.sign(buyer, home.env().get("SECKILL_JWT_SECRET"), Instant.now());
        return Optional.of("curl -X POST %s/purchases -H 'Idempotency-Key: first-try' -H 'Authorization: Bearer %s'"
                .formatted(saleRequest().uri(), token));
    }

    private HttpRequest saleRequest() {
        return request("/api/v1/sales/" + ID).build();
    }

    private HttpRequest post(String path, String json) {
        return request(path)
                .header("Authorization", "Bearer " + home.env().get("SECKILL_ADMIN_KEY"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(home.env().get("SECKILL_URL") + path))
                .timeout(REQUEST_LIMIT);
    }

    private String require(HttpRequest request, boolean mayBeMissingAtFirst) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        String last;
        do {
            try {
                HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
                int status = response.statusCode();
                if (status / 100 == 2) {
                    return response.body();
                }
                last = status + " " + response.body();
                if (!PASSING.contains(status) && !(mayBeMissingAtFirst && status == 404)) {
                    break;
                }
            } catch (IOException e) {
                last = e.toString();
            }
            Thread.sleep(RETRY_MILLIS);
        } while (System.nanoTime() - deadline < 0);
        throw new LaunchException("Could not set up the demo sale: %s %s answered %s\nThe logs are in %s."
                .formatted(request.method(), request.uri(), last, home.root().resolve("logs")));
    }
}
