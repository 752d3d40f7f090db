package io.seckill.orders.webhook;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.orders.change.Author;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.EventType;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/webhooks")
record WebhookController(WebhookMapper webhooks, Feed feed, Webhooks changes, AddressGuard guard) {
    private static final Logger log = LoggerFactory.getLogger(WebhookController.class);
    private static final int MOST_URL_CHARS = 2_000;

    record WithSecret(String id, String url, Set<EventType> types, String secret, Instant createdAt, String createdBy) {
        static WithSecret of(Receiver stored) {
            return new WithSecret(
                    stored.id(),
                    stored.url(),
                    stored.wanted(),
                    stored.secret(),
                    stored.createdAt(),
                    stored.createdBy());
        }
    }

    record Listed(
            String id,
            String url,
            Set<EventType> types,
            Instant createdAt,
            String createdBy,
            boolean disabled,
            @JsonUnwrapped WebhookMapper.Debt debt) {}

    record Retried(long retried) {}

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    WithSecret create(@RequestBody(required = false) byte @Nullable [] body, @RequestAttribute String operator) {
        Fields fields = Fields.parse(body).only("url", "types", "reason", "expected");
        return WithSecret.of(
                changes.create(checkedUrl(fields), fields, feed.position(), new Author(operator, fields.reason())));
    }

    @PatchMapping("/{id}")
    Listed edit(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        Fields fields = Fields.parse(body).only("types", "reason", "expected");
        return listed(changes.edit(id, fields, new Author(operator, fields.reason())));
    }

    @PostMapping("/{id}/secret")
    WithSecret replaceSecret(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        return WithSecret.of(changes.replaceSecret(id, author(operator, body)));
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
                .map(this::listed);
    }

    private Listed listed(Receiver receiver) {
        return new Listed(
                receiver.id(),
                receiver.url(),
                receiver.wanted(),
                receiver.createdAt(),
                receiver.createdBy(),
                receiver.disabled(),
                webhooks.debt(receiver.id()));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(
            @PathVariable String id,
            @RequestParam MultiValueMap<String, String> parameters,
            @RequestAttribute String operator) {
        changes.delete(id, new Author(operator, Parameters.onlyReason(parameters)));
    }

    @GetMapping("/{id}/failures")
    Page<Delivery> failures(@PathVariable String id, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(
                webhooks.failures(changes.get(id).id(), query.afterNumber(), query.rowsToFetch()), Delivery::position);
    }

    @PostMapping("/{id}/retries")
    Retried retry(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        return new Retried(changes.retry(id, author(operator, body)));
    }

    private static Author author(String operator, byte @Nullable [] body) {
        return new Author(operator, Fields.parse(body).only("reason").reason());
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
}
