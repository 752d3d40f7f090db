package io.seckill.common.plumbing.job;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.Assert;

/**
 * Runs every {@link Job}. Their queries go to MySQL as one statement, so an idle service asks next to nothing. No step is
 * taken without a {@link Claim}, and so none while the database is away or being recovered.
 */
public final class Jobs implements SmartInitializingSingleton, DisposableBean {
    private static final String LOOKING = "Looking for unfinished jobs";
    private static final int LOOKS_UNTIL_FREE = 50;
    private static final long TICK_MILLIS = 250;

    /** A job that is rarely looked at waits only 10 s after the start, and after a failure. */
    private static final long SOON_TICKS = 40;

    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(1);

    private record Running(
            Job job, KeyedTasks steps, AtomicLong nextTick, AtomicReference<Double> unfinished, RetriedTask looking) {}

    private record Subject(String job, String id) {}

    private final RetriedTask looking = new RetriedTask(LOOKING);
    private final RetriedTask renewing = new RetriedTask("Renewing the claims of jobs");
    private final Map<String, Running> byName = new ConcurrentHashMap<>();
    private final Set<Claim> held = ConcurrentHashMap.newKeySet();
    private final AtomicLong ticks = new AtomicLong();
    private final ObjectProvider<Job> jobs;
    private final JdbcTemplate sql;
    private final TransactionTemplate transaction;
    private final MeterRegistry meters;
    private final Clock clock;

    Jobs(
            ObjectProvider<Job> jobs,
            JdbcTemplate sql,
            TransactionTemplate transaction,
            MeterRegistry meters,
            Clock clock) {
        this.jobs = jobs;
        this.sql = sql;
        this.transaction = transaction;
        this.meters = meters;
        this.clock = clock;
    }

    /** Only now, since a job's own class may need this one. */
    @Override
    public void afterSingletonsInstantiated() {
        for (Job job : jobs) {
            Running running = new Running(
                    job,
                    new KeyedTasks(job.name(), job.atOnce()),
                    new AtomicLong(period(job) > SOON_TICKS ? SOON_TICKS : 0),
                    new AtomicReference<>(Double.NaN),
                    new RetriedTask(LOOKING, job.name()));
            Assert.state(byName.put(job.name(), running) == null, "Two jobs are named " + job.name());
            if (job.gauge() != null) {
                Gauge.builder(job.gauge(), running.unfinished()::get).register(meters);
            }
        }
    }

    /** Spares the subject the wait for the next look. In a transaction, it starts after the commit. */
    public void start(String name, String subject) {
        Running running = named(name);
        Runnable start = () -> running.steps().startAgain(subject, () -> take(running, subject));
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            start.run();
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                start.run();
            }
        });
    }

    /** The same after a commit, and it waits up to 2 s for the step, unless another copy has the subject. */
    public void await(String name, String subject) {
        Running running = named(name);
        running.steps().await(subject, () -> take(running, subject));
    }

    /** The same on the caller's thread, however long it takes. It throws what the step throws. */
    public void runHere(String name, String subject) {
        try {
            take(named(name), subject);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns once no copy has the subject. A caller that has just finished its work then knows that no step is left. */
    public void awaitFree(String name, String subject) {
        String taken = "SELECT job, subject FROM job_claims WHERE job = %s AND subject = %s AND held_until > %s";
        for (int looks = 0;
                !subjects(taken.formatted(Literal.of(name), Literal.of(subject), Literal.of(clock.instant())))
                        .isEmpty();
                looks++) {
            if (looks == LOOKS_UNTIL_FREE) {
                throw Code.UNAVAILABLE.exception(
                        "Background work on this is still under way. Send the same request again.");
            }
            LockSupport.parkNanos(Duration.ofMillis(TICK_MILLIS).toNanos());
        }
    }

    @Scheduled(fixedDelay = TICK_MILLIS)
    void look() {
        long tick = ticks.getAndIncrement();
        List<Running> due = byName.values().stream()
                .filter(running -> running.nextTick().get() <= tick)
                .toList();
        if (due.isEmpty() || looking.attempt(() -> look(due, tick))) {
            return;
        }
        // If MySQL answers, one of the queries is at fault, and must not stop the other jobs.
        boolean apart = due.size() > 1 && mySqlAnswers();
        for (Running running : due) {
            if (!apart || !running.looking().attempt(() -> look(List.of(running), tick))) {
                running.unfinished().set(Double.NaN);
            }
        }
    }

    private boolean mySqlAnswers() {
        try {
            sql.execute("SELECT 1");
            return true;
        } catch (RuntimeException away) {
            return false;
        }
    }

    private void look(List<Running> due, long tick) {
        List<Subject> found = subjects(due.stream()
                .map(running -> "SELECT %s, CAST(subject AS BINARY) FROM (%s) unfinished"
                        .formatted(
                                Literal.of(running.job().name()), running.job().unfinished()))
                .collect(Collectors.joining(" UNION ALL "))
                .replace(":now", Literal.of(clock.instant()).toString()));
        Set<Subject> taken = found.isEmpty()
                ? Set.of()
                : Set.copyOf(subjects(
                        "SELECT job, subject FROM job_claims WHERE held_until > " + Literal.of(clock.instant())));
        // A job that fails is tried with only a few subjects, and with others each time.
        Collections.shuffle(found);
        for (Running running : due) {
            Job job = running.job();
            List<Subject> own =
                    found.stream().filter(one -> one.job().equals(job.name())).toList();
            running.unfinished().set((double) own.size());
            // Jobs with the same interval stay in one statement.
            running.nextTick().set(tick + period(job) - tick % period(job));
            own.stream()
                    .filter(one -> !taken.contains(one))
                    .limit(running.steps().isWorking() ? own.size() : job.atOnce())
                    .forEach(one -> running.steps().start(one.id(), () -> take(running, one.id())));
        }
    }

    private List<Subject> subjects(String query) {
        return sql.query(query, (row, number) -> new Subject(row.getString(1), row.getString(2)));
    }

    private void take(Running running, String subject) throws InterruptedException {
        Claim claim = new Claim(running.job().name(), subject, sql, transaction, clock);
        if (!claim.take()) {
            return;
        }
        held.add(claim);
        try {
            running.job().step().take(claim);
        } catch (RuntimeException e) {
            claim.rest(AFTER_A_FAILURE);
            running.nextTick().accumulateAndGet(ticks.get() + SOON_TICKS, Math::min);
            throw e;
        } finally {
            held.remove(claim);
            claim.end();
        }
    }

    @Scheduled(fixedDelay = 1_000)
    void renewClaims() {
        held.forEach(claim -> renewing.attempt(claim::renew));
    }

    private Running named(String name) {
        return requireNonNull(byName.get(name), name);
    }

    private static long period(Job job) {
        return Math.max(1, job.every().toMillis() / TICK_MILLIS);
    }

    @Override
    public void destroy() {
        byName.values().forEach(running -> running.steps().close());
    }
}
