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
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Test sales to try things on, of each mode and in a campaign, made through the public API. */
public final class DemoSale {
    private static final String ID = "demo";
    private static final String CREATED = "DEMO_SALE";
    private static final String CAMPAIGN_FROM = "DEMO_CAMPAIGN_FROM";
    private static final String CAMPAIGN_CREATED = "DEMO_CAMPAIGN";
    private static final String PRODUCT = """
            {"sku": "demo-sneaker", "name": "Demo sneaker", "listPrice": 12900, "stock": 100}""";
    private static final String SALE = """
            {"id": "%s", "title": "Demo drop", "currency": "USD", "test": true,
             "items": [{"sku": "demo-sneaker", "price": 9900, "stock": 100}]}""".formatted(ID);

    private static final List<Integer> SIZES = List.of(41, 42, 43);
    private static final String SIZE = """
            {"sku": "demo-runner-%1$d", "name": "Size %1$d", "listPrice": 18900, "stock": 2}""";
    private static final String LINE = """
            {"id": "demo-line", "title": "Demo runner, six pairs only", "mode": "QUEUE", "currency": "USD", "test": true,
             "tokenSeconds": 60, "paymentSeconds": 120, "challenge": "ALWAYS",
             "items": [{"sku": "demo-runner-41", "price": 14900}, {"sku": "demo-runner-42", "price": 14900},
                       {"sku": "demo-runner-43", "price": 14900}]}""";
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

    /** Creates the sales once per home. All requests may be repeated, so an interrupted attempt does no harm. */
    public void createOnce() throws InterruptedException {
        if (home.state().find(CREATED).isEmpty()) {
            require(post("/admin/v1/products", PRODUCT), false);
            require(post("/admin/v1/sales", SALE), false);
            for (int size : SIZES) {
                require(post("/admin/v1/products", SIZE.formatted(size)), false);
            }
            require(post("/admin/v1/sales", LINE), false);
            require(saleRequest(), true);
            home.state().put(CREATED, ID);
        }
        if (home.state().find(CAMPAIGN_CREATED).isEmpty()) {
            // Kept, so that a second attempt sends the same bodies.
            String from = home.state()
                    .find(CAMPAIGN_FROM)
                    .orElse(Instant.now().truncatedTo(ChronoUnit.MINUTES).toString());
            home.state().put(CAMPAIGN_FROM, from);
            for (DemoCampaign.Creation creation : new DemoCampaign(Instant.parse(from)).creations()) {
                require(post("/admin/v1" + creation.path(), creation.json()), false);
            }
            home.state().put(CAMPAIGN_CREATED, "true");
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
        String token = BuyerToken.sign(buyer, home, Instant.now());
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
                .header("Idempotency-Key", ID)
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
