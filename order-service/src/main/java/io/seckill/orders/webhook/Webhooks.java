package io.seckill.orders.webhook;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.order.EventType;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Every change that an operator makes to a webhook, each with its record. */
@Component
class Webhooks {
    static final int MOST = 32;
    private static final Duration OLD_SECRET_LIFE = Duration.ofDays(1);
    /** Each is a signature in a header. */
    private static final int MOST_SECRETS = 10;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final WebhookMapper rows;
    private final Changes changes;
    private final Clock clock;
    private final Journal journal;

    Webhooks(WebhookMapper rows, Changes changes, Clock clock, Journal journal) {
        this.journal = journal;
        this.rows = rows;
        this.changes = changes;
        this.clock = clock;
    }

    /** An address has one webhook, which makes this safe to repeat. For one that exists, the body is an edit. */
    @Transactional
    Receiver create(String url, Fields body, long feedHead, Author author) {
        if (rows.at(url).isEmpty() && rows.all().size() >= MOST) {
            throw Code.CONFLICT.exception("There are " + MOST + " webhooks, which is the limit. Delete one first.");
        }
        String labels =
                labels(requireNonNullElse(Subscription.NONE.with(body).types(), EventType.OF_ORDERS_AND_PAYMENTS));
        String id = "wh_" + HexFormat.of().formatHex(randomBytes(12));
        rows.insertUnlessKnown(
                new Receiver(id, url, newSecret(), feedHead, clock.instant(), author.name(), false, labels));
        Receiver stored = rows.at(url).orElseThrow();
        if (!stored.id().equals(id)) {
            return edit(stored.id(), body, author);
        }
        EditConflict.refuseIfOutdated("webhook", Subscription.NONE::with, body);
        record(author, "webhook.created", stored);
        return stored;
    }

    /** Types that are given replace those that it had. */
    @Transactional
    Receiver edit(String id, Fields body, Author author) {
        Receiver receiver = lock(id);
        Subscription before = new Subscription(receiver.wanted());
        EditConflict.refuseIfOutdated("webhook", before::with, body);
        Set<EventType> types = before.with(body).types();
        if (types != null && !types.equals(before.types())) {
            rows.setTypes(id, labels(types));
            record(author, "webhook.types_changed", receiver);
        }
        return lock(id);
    }

    private static String labels(Set<EventType> types) {
        return types.stream().map(EventType::label).collect(Collectors.joining(","));
    }

    /** Every replaced secret signs for its own day, so a request that is repeated locks no receiver out. */
    @Transactional
    Receiver replaceSecret(String id, Author author) {
        Receiver receiver = lock(id);
        Instant now = clock.instant();
        if (rows.secrets(id, now).size() >= MOST_SECRETS) {
            throw Code.CONFLICT.exception("The webhook is signed with " + MOST_SECRETS
                    + " secrets, which is the limit. Each old one ends after a day.");
        }
        rows.deleteOldSecrets(id, now);
        rows.keepSecret(id, receiver.secret(), now.plus(OLD_SECRET_LIFE));
        rows.setSecret(id, newSecret());
        record(author, "webhook.secret_replaced", receiver);
        return lock(id);
    }

    @Transactional
    void delete(String id, Author author) {
        record(author, "webhook.deleted", lock(id));
        rows.delete(id);
    }

    /** How many events are queued again. What has waited behind a 410 gets its full day too. */
    @Transactional
    long retry(String id, Author author) {
        Receiver receiver = lock(id);
        long retried = rows.retry(id, clock.instant(), receiver.disabled());
        rows.resume(id);
        record(author, "webhook.retried", receiver);
        return retried;
    }

    Receiver get(String id) {
        return rows.find(id).orElseThrow(() -> unknown(id));
    }

    private Receiver lock(String id) {
        return rows.lock(id).orElseThrow(() -> unknown(id));
    }

    private void record(Author author, String action, Receiver receiver) {
        journal.wrote(WebhookMapper.WEBHOOKS, receiver.id());
        journal.wrote(WebhookMapper.SECRETS, receiver.id());
        changes.record(author, action, receiver.id(), receiver.url(), Map.of());
    }

    private static ProblemException unknown(String id) {
        return Code.NOT_FOUND.exception("There is no webhook '" + id + "'.");
    }

    private static String newSecret() {
        return "whsec_" + Base64.getEncoder().encodeToString(randomBytes(32));
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
