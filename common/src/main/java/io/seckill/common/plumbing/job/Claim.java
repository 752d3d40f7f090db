package io.seckill.common.plumbing.job;

import io.seckill.common.wire.problem.ProblemException;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.UUID;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** One step's right to one subject of a job. It is renewed while the step runs, and lapses by the agreed time. */
public final class Claim {
    private static final Duration LIFE = Duration.ofSeconds(5);

    /** The rest of its life is for what the step has begun by then. */
    private static final Duration SURELY_HELD = Duration.ofSeconds(3);

    private static final String OURS = " WHERE job = ? AND subject = ? AND holder = ?";

    private final String holder = UUID.randomUUID().toString();
    private final String job;
    private final String subject;
    private final JdbcTemplate sql;
    private final TransactionTemplate transaction;
    private final Clock clock;
    private volatile long renewedNanos = System.nanoTime();
    private Duration rest = Duration.ZERO;
    private boolean ended;

    Claim(String job, String subject, JdbcTemplate sql, TransactionTemplate transaction, Clock clock) {
        this.job = job;
        this.subject = subject;
        this.sql = sql;
        this.transaction = transaction;
        this.clock = clock;
    }

    public String subject() {
        return subject;
    }

    /** A step that goes on for long ends when this is false, since another copy is about to take over. */
    public boolean isHeld() {
        return System.nanoTime() - renewedNanos < SURELY_HELD.toNanos();
    }

    /** For a write that would be wrong after another copy's step, or after a restore. It is then left out. */
    public void commit(Runnable writes) {
        transaction.executeWithoutResult(status -> {
            if (isOurs(" FOR UPDATE")) {
                writes.run();
            }
        });
    }

    /** After this step, no copy takes the next for so long. */
    public void rest(Duration pause) {
        rest = pause;
    }

    /** Assignments run from left to right. */
    boolean take() {
        sql.update("""
                INSERT INTO job_claims (job, subject, holder, held_until) VALUES (?, ?, ?, ?)
                ON DUPLICATE KEY UPDATE holder = IF(held_until <= ?, VALUES(holder), holder),
                    held_until = IF(holder = VALUES(holder), VALUES(held_until), held_until)""", job, subject, holder, in(LIFE), in(Duration.ZERO));
        return isOurs("");
    }

    synchronized void renew() {
        long asked = System.nanoTime();
        if (!ended && holdFor(LIFE)) {
            renewedNanos = asked;
        }
    }

    synchronized void end() {
        ended = true;
        try {
            if (rest.isZero()) {
                sql.update("DELETE FROM job_claims" + OURS, job, subject, holder);
            } else {
                holdFor(rest);
            }
        } catch (DataAccessException | ProblemException e) {
            // It lapses by itself.
        }
    }

    private boolean holdFor(Duration time) {
        return sql.update("UPDATE job_claims SET held_until = ?" + OURS, in(time), job, subject, holder) > 0;
    }

    private boolean isOurs(String lock) {
        return !sql.queryForList("SELECT 1 FROM job_claims" + OURS + lock, job, subject, holder)
                .isEmpty();
    }

    private LocalDateTime in(Duration time) {
        return LocalDateTime.ofInstant(clock.instant().plus(time), ZoneOffset.UTC);
    }
}
