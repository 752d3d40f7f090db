package io.seckill.stock.buyer;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The gateway moves the buyer's id from the path into the query, and adds its own block and whether the caller may read codes. */
@RestController
@RequestMapping("/admin/v1/buyers")
record BuyerController(
        BuyerRecords records,
        Erasures erasures,
        ErasureMapper rows,
        ChangeLog changes,
        Backlog backlog,
        TransactionTemplate transaction,
        Clock clock,
        Journal journal) {
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(2);
    private static final int MOST_OBSTACLES_NAMED = 10;

    @GetMapping
    BuyerRecord get(
            @RequestParam String buyerId,
            @RequestParam(required = false) @Nullable Instant blockedUntil,
            @RequestParam(defaultValue = "false") boolean withCodes) {
        BuyerRecord all = records.of(buyerId, blockedUntil);
        return withCodes ? all : all.withoutCodes();
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    void erase(
            @RequestParam MultiValueMap<String, String> query,
            @RequestParam(required = false) @Nullable Instant blockedUntil,
            @RequestAttribute String operator)
            throws InterruptedException {
        Parameters parameters = new Parameters(query, List.of("buyerId", "reason", "blockedUntil"));
        String buyerId = requireNonNull(parameters.text("buyerId"));
        Author author = new Author(operator, parameters.reason());
        if (Erasure.isErased(buyerId)) {
            return;
        }
        requireNoObstacle(buyerId, blockedUntil);
        transaction.executeWithoutResult(status -> {
            rows.insertUnlessKnown(new Erasure(Erasure.hashOf(buyerId), clock.instant()), buyerId);
            journal.wrote(ErasureMapper.TABLE, Erasure.hashOf(buyerId));
            changes.record(author, "buyer.erased", "", null);
        });
        erasures.awaitStart(buyerId);
    }

    private void requireNoObstacle(String buyerId, @Nullable Instant blockedUntil) throws InterruptedException {
        if (!backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, KAFKA_PATIENCE)
                || !backlog.await(Topics.LEDGER_GROUP, Topics.TICKETS, KAFKA_PATIENCE)) {
            throw Code.UNAVAILABLE.exception(
                    "Kafka holds purchases or tickets that may be this buyer's. Send the same request again.");
        }
        List<BuyerRecord.Obstacle> obstacles = records.of(buyerId, blockedUntil).obstacles();
        if (!obstacles.isEmpty()) {
            throw Code.CONFLICT.exception("The buyer has "
                    + obstacles.stream()
                            .limit(MOST_OBSTACLES_NAMED)
                            .map(BuyerRecord.Obstacle::describe)
                            .collect(Collectors.joining(", "))
                    + ". Erase them once those sales and campaigns are closed, nothing is left to pay either way,"
                    + " and any block is lifted.");
        }
    }
}
