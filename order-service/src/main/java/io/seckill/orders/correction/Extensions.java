package io.seckill.orders.correction;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Extension;
import io.seckill.common.wire.problem.Code;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.order.Orders;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Moves the deadlines of a sale's unpaid orders. Each batch commits with the place that it has reached, so none moves twice. */
@Component
record Extensions(
        ExtensionMapper rows, Orders orders, Changes changes, TransactionTemplate transaction, Journal journal) {
    private static final int BATCH = 1_000;

    /** How many orders it has moved. */
    long extend(String saleId, Extension extension) {
        rows.insertUnlessKnown(saleId, extension, rows.lastSeq());
        ExtensionMapper.Row done = finish(new ExtensionMapper.Key(saleId, extension.key()));
        if (done.seconds() != extension.seconds()) {
            throw Code.KEY_REUSED.exception(
                    "This Idempotency-Key has made another extension. Use a new key for a new one.");
        }
        return done.orders();
    }

    @Bean
    Job finishingExtensions() {
        return Job.of(
                        "Finishing an extension that broke off",
                        "SELECT sale_id AS subject FROM extensions WHERE finished = FALSE",
                        claim -> rows.unfinished(claim.subject()).forEach(this::finish))
                .every(Duration.ofSeconds(2));
    }

    private ExtensionMapper.Row finish(ExtensionMapper.Key key) {
        ExtensionMapper.Row row;
        do {
            row = requireNonNull(transaction.execute(status -> step(key)));
        } while (!row.finished());
        return row;
    }

    /** The extension as it was before this step. */
    private ExtensionMapper.Row step(ExtensionMapper.Key key) {
        ExtensionMapper.Row row = rows.lock(key);
        if (row.finished()) {
            return row;
        }
        List<Long> next = rows.unpaid(key.saleId(), row.afterSeq(), row.lastSeq(), BATCH);
        if (next.isEmpty()) {
            rows.finish(key);
            journal.wrote(ExtensionMapper.TABLE, key.saleId(), key.idempotencyKey());
            changes.record(
                    new Author(row.operator(), row.reason()),
                    "sale.extended",
                    key.saleId(),
                    row.orders() + " orders by " + row.seconds() + " s",
                    Map.of("orders", row.orders(), "seconds", row.seconds()));
            return row;
        }
        List<Long> locked = rows.lockUnpaid(Literal.list(next));
        if (!locked.isEmpty()) {
            orders.extendAll(locked, row.seconds());
        }
        rows.advance(key, next.get(next.size() - 1), locked.size());
        return row;
    }
}
