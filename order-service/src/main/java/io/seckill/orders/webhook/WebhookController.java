package io.seckill.orders.webhook;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.feed.Feed;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/webhooks")
record WebhookController(WebhookMapper webhooks, Feed feed, AddressGuard guard, Clock clock) {
    static final int MOST_WEBHOOKS = 32;

    private static final Logger log = LoggerFactory.getLogger(WebhookController.class);
    private static final int MOST_URL_CHARS = 2_000;

    record Created(String id, String url, String secret, Instant createdAt, String createdBy) {}

    record Listed(
            String id,
            String url,
            Instant createdAt,
            String createdBy,
            boolean disabled,
            @JsonUnwrapped WebhookMapper.Debt debt) {}

    record Retried(long retried) {}

    private static final SecureRandom RANDOM = new SecureRandom();

    /** An address has one webhook, which makes this safe to repeat. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Created create(
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestHeader(InternalHeaders.OPERATOR) String keyName) {
        String url = checkedUrl(Fields.parse(body).only("url"));
        if (webhooks.at(url).isEmpty() && webhooks.all().size() >= MOST_WEBHOOKS) {
            throw Code.CONFLICT.exception(
                    "There are " + MOST_WEBHOOKS + " webhooks, which is the limit. Delete one first.");
        }
        long head = feed.position();
        webhooks.insertUnlessKnown(new Receiver(
                "wh_" + HexFormat.of().formatHex(randomBytes(12)),
                url,
                "whsec_" + Base64.getEncoder().encodeToString(randomBytes(32)),
                head,
                clock.instant(),
                keyName,
                false));
        Receiver stored = webhooks.at(url).orElseThrow();
        log.info("webhook.created {} by the key '{}'", stored.id(), keyName);
        return new Created(stored.id(), url, stored.secret(), stored.createdAt(), stored.createdBy());
    }

    @GetMapping
    Page<Listed> list(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        String after = query.afterName();
        return query.page(
                        webhooks.all().stream()
                                .filter(receiver -> receiver.id().compareTo(after) > 0)
                                .toList(),
                        Receiver::id)
                .map(receiver -> new Listed(
                        receiver.id(),
                        receiver.url(),
                        receiver.createdAt(),
                        receiver.createdBy(),
                        receiver.disabled(),
                        webhooks.debt(receiver.id())));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String id, @RequestHeader(InternalHeaders.OPERATOR) String keyName) {
        if (!webhooks.delete(id)) {
            throw unknown(id);
        }
        log.info("webhook.deleted {} by the key '{}'", id, keyName);
    }

    @GetMapping("/{id}/failures")
    Page<Delivery> failures(@PathVariable String id, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(
                webhooks.failures(get(id).id(), query.afterNumber(), query.rowsToFetch()), Delivery::position);
    }

    @PostMapping("/{id}/retries")
    Retried retry(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestHeader(InternalHeaders.OPERATOR) String keyName) {
        Fields.parse(body).only();
        // What has waited behind a 410 gets its full day too.
        long retried = webhooks.retry(id, clock.instant(), get(id).disabled());
        webhooks.resume(id);
        log.info("webhook.retried {} by the key '{}'", id, keyName);
        return new Retried(retried);
    }

    private String checkedUrl(Fields fields) {
        String text = fields.text("url", MOST_URL_CHARS);
        URI url;
        try {
            url = new URI(text);
        } catch (URISyntaxException e) {
            throw fields.invalid("url", "is not an address: " + e.getReason());
        }
        if (!text.matches("https?://[!-~]+")
                || url.getHost() == null
                || url.getRawUserInfo() != null
                || url.getPort() > 65_535) {
            throw fields.invalid(
                    "url", "must be an http:// or https:// address in ASCII, with a host and without a user");
        }
        try {
            guard.resolve(url.getHost());
        } catch (AddressGuard.Refused e) {
            throw fields.invalid("url", "is refused: " + e.getMessage());
        } catch (UnknownHostException e) {
            log.warn("A new webhook's host does not resolve yet; its deliveries are retried until it does");
        }
        return text;
    }

    private Receiver get(String id) {
        return webhooks.find(id).orElseThrow(() -> unknown(id));
    }

    private static ProblemException unknown(String id) {
        return Code.NOT_FOUND.exception("There is no webhook '" + id + "'.");
    }

    private byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
