package io.seckill.example;

import static java.util.Objects.requireNonNull;

import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.seckill.client.Feed;
import io.seckill.client.Seckill;
import io.seckill.client.WebhookCheck;
import io.seckill.client.api.ApiException;
import io.seckill.client.api.OperatorsApi;
import io.seckill.client.model.NewWebhook;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Hears of orders at once by the webhook, and reads the feed for what it has missed. */
@RestController
class Events implements DisposableBean {
    static final String PATH = "/seckill-events";

    private final Warehouse warehouse;
    private final OperatorsApi api;
    private final String webhookId;
    private final WebhookCheck check;
    private final Feed feed;

    Events(
            Warehouse warehouse,
            @Value("${SECKILL_URL}") URI gateway,
            @Value("${SECKILL_ADMIN_KEY}") String key,
            @Value("${server.port}") int port)
            throws ApiException, InterruptedException {
        OperatorsApi operators = new Seckill(gateway).operators(key);
        NewWebhook wanted = new NewWebhook().url("http://127.0.0.1:" + port + PATH);
        var webhook = Seckill.patiently(Duration.ofSeconds(30), () -> operators.createWebhook(wanted));
        this.warehouse = warehouse;
        this.api = operators;
        this.webhookId = webhook.getId();
        this.check = new WebhookCheck(requireNonNull(webhook.getSecret()));
        this.feed = new Feed(operators, null);
    }

    @PostMapping(PATH)
    ResponseEntity<Void> receive(@RequestBody byte[] body, @RequestHeader MultiValueMap<String, String> headers)
            throws IOException {
        try {
            warehouse.take(check.verify(body, headers));
            return ResponseEntity.noContent().build();
        } catch (WebhookVerificationException notFromSeckill) {
            return ResponseEntity.status(HttpStatus.UNAUTHORIZED).build();
        }
    }

    @Scheduled(fixedDelayString = "PT10M")
    void catchUp() throws ApiException {
        feed.catchUp((events, cursor) -> events.forEach(warehouse::take));
    }

    @Override
    public void destroy() throws ApiException {
        api.deleteWebhook(webhookId, "The example shop has stopped");
    }
}
