package io.seckill.common.plumbing.sql;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;

/**
 * Says whether MySQL takes writes, in the readiness, a gauge and the log. A full disk refuses only what needs a new page,
 * and a full binary log makes commits wait without an error. No probe would show both, so it goes by the real writes.
 */
@Component("databaseWrites")
public final class DatabaseWrites implements HealthIndicator, TransactionExecutionListener {
    private static final Logger log = LoggerFactory.getLogger(DatabaseWrites.class);

    /** For so long a refusal counts, and after so long a commit that has not ended does. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Map<TransactionExecution, Long> commitsSinceNanos = new ConcurrentHashMap<>();
    private final MySqlFailover errors;
    private final ObjectProvider<JdbcTemplate> sql;
    private boolean loggedTrouble;

    DatabaseWrites(MySqlFailover errors, ObjectProvider<JdbcTemplate> sql, MeterRegistry meters) {
        this.errors = errors;
        this.sql = sql;
        Gauge.builder("seckill.database.writable", () -> areTaken() ? 1 : 0).register(meters);
    }

    @Override
    public Health health() {
        logChange();
        return (areTaken() ? Health.up() : Health.outOfService()).build();
    }

    public boolean areTaken() {
        return trouble() == null;
    }

    private @Nullable String trouble() {
        SQLException refusal = errors.refusalWithin(PATIENCE);
        if (refusal != null) {
            return "error " + refusal.getErrorCode() + ", " + refusal.getMessage();
        }
        long now = System.nanoTime();
        return commitsSinceNanos.values().stream().anyMatch(since -> now - since > PATIENCE.toNanos())
                ? "a commit has waited for " + PATIENCE.toSeconds()
                        + " s, as it does when the binary log's disk is full"
                : null;
    }

    /** A probe of the readiness calls it too, since every scheduled thread may be waiting for MySQL. */
    @Scheduled(fixedDelay = 1_000)
    synchronized void logChange() {
        String trouble = trouble();
        if (trouble != null && !loggedTrouble) {
            log.error("MySQL takes no writes: {}. Callers get 503, and Kafka's records wait, until it does", trouble);
        } else if (trouble == null && loggedTrouble) {
            log.info("MySQL has refused no write for {} s", PATIENCE.toSeconds());
        }
        loggedTrouble = trouble != null;
    }

    /** A read-only server refuses even a write to no row, so it shows before anybody needs it. */
    @Scheduled(fixedDelay = 3_000)
    void probe() {
        try {
            sql.getObject().update("UPDATE write_checkpoint SET number = number WHERE id = 0");
        } catch (DataAccessException e) {
            // The pool has noted a refusal. A server that is away is reported by the polled gauges.
        }
    }

    @Override
    public void beforeCommit(TransactionExecution transaction) {
        commitsSinceNanos.put(transaction, System.nanoTime());
    }

    @Override
    public void afterCommit(TransactionExecution transaction, @Nullable Throwable failure) {
        commitsSinceNanos.remove(transaction);
    }

    @Override
    public void afterRollback(TransactionExecution transaction, @Nullable Throwable failure) {
        commitsSinceNanos.remove(transaction);
    }
}
