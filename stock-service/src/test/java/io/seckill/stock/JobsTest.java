package io.seckill.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.scheduling.annotation.SchedulingConfiguration;
import org.springframework.transaction.support.TransactionTemplate;

/** The job runner on real MySQL, with a job of this test's own. Each context is a copy of a service. */
class JobsTest {
    private static final String JOB = "Doing chores";
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Database DATABASE = Servers.database("jobs");
    private static final DriverManagerDataSource SOURCE =
            new DriverManagerDataSource(DATABASE.url(), DATABASE.user(), DATABASE.password());

    private final JdbcTemplate sql = new JdbcTemplate(SOURCE);
    private final TransactionTemplate transaction = new TransactionTemplate(new JdbcTransactionManager(SOURCE));
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final List<GenericApplicationContext> copies = new ArrayList<>();
    private final List<String> steps = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void tables() {
        Flyway.configure().dataSource(SOURCE).load().migrate();
        new JdbcTemplate(SOURCE).execute("CREATE TABLE chores (id VARCHAR(20) PRIMARY KEY, due_at DATETIME(3))");
    }

    @AfterEach
    void stop() {
        copies.forEach(GenericApplicationContext::close);
        sql.update("DELETE FROM chores");
        sql.update("DELETE FROM job_claims");
    }

    @Test
    void aLongStepKeepsItsSubjectFromEveryOtherCopyAndHoldsUpNoOtherSubject() {
        CountDownLatch mayEnd = new CountDownLatch(1);
        Job job = chores(claim -> {
            if (claim.subject().equals("long")) {
                mayEnd.await();
            }
            finish(claim);
        });
        add("long");
        sql.update("INSERT INTO chores VALUES ('not due', '2999-01-01')");
        copy(job);
        Jobs second = copy(job);
        await().atMost(PATIENCE).until(() -> !steps.isEmpty());
        String first = heldUntil();

        await().atMost(PATIENCE).until(() -> heldUntil().compareTo(first) > 0);
        second.runHere(JOB, "long");
        add("short");
        awaitLeft("long", "not due");
        await().atMost(PATIENCE).until(() -> gauge() == 1);
        mayEnd.countDown();

        awaitLeft("not due");
        assertThat(steps).containsOnlyOnce("long").doesNotContain("not due");
        await().atMost(PATIENCE).until(() -> gauge() == 0);
    }

    @Test
    void aDeadCopysSubjectIsTakenOverOnceItsClaimHasLapsed() {
        sql.update("INSERT INTO job_claims VALUES (?, 'theirs', 'dead copy', '2999-01-01')", JOB);
        add("theirs");
        add("free");
        copy(chores(this::finish));
        awaitLeft("theirs");
        assertThat(steps).doesNotContain("theirs");

        sql.update("UPDATE job_claims SET held_until = UTC_TIMESTAMP(3) WHERE subject = 'theirs'");

        awaitLeft();
    }

    @Test
    void aStepThatHasLostItsClaimCommitsNothing() {
        add("a");
        Jobs jobs = copy(unseen(claim -> {
            sql.update("UPDATE job_claims SET holder = 'another copy'");
            finish(claim);
        }));

        jobs.runHere(JOB, "a");

        assertThat(steps).containsExactly("a");
        assertThat(left()).containsExactly("a");
        assertThat(sql.queryForList("SELECT holder FROM job_claims", String.class))
                .containsExactly("another copy");
    }

    @Test
    void aStartWaitsForItsCommitAndARollbackStartsNothing() {
        Jobs jobs = copy(unseen(this::finish));

        transaction.executeWithoutResult(status -> {
            jobs.start(JOB, "undone");
            status.setRollbackOnly();
        });
        transaction.executeWithoutResult(status -> {
            add("done");
            jobs.start(JOB, "done");
            jobs.await(JOB, "meanwhile");
        });

        awaitLeft();
        assertThat(steps).containsExactly("meanwhile", "done");
    }

    @Test
    void aSubjectThatFailsIsTriedAgainAndHoldsUpNoOther() {
        AtomicBoolean broken = new AtomicBoolean(true);
        add("bad");
        copy(chores(claim -> {
                    if (claim.subject().equals("bad") && broken.get()) {
                        throw new IllegalStateException("broken");
                    }
                    finish(claim);
                })
                .atOnce(1));
        await().atMost(PATIENCE).until(() -> steps.contains("bad"));

        add("good");
        awaitLeft("bad");
        broken.set(false);

        awaitLeft();
    }

    @Test
    void whileTheQueryFailsItsGaugeIsNoNumberAndWorkThatComesBackIsFound() {
        copy(chores(this::finish));
        await().atMost(PATIENCE).until(() -> gauge() == 0);

        sql.execute("RENAME TABLE chores TO restored");
        try {
            await().atMost(PATIENCE).until(() -> Double.isNaN(gauge()));
            sql.update("INSERT INTO restored VALUES ('back', '2020-01-01')");
        } finally {
            sql.execute("RENAME TABLE restored TO chores");
        }

        awaitLeft();
    }

    @Test
    void aJobWithAWrongQueryHoldsUpNoOther() {
        add("a");

        copy(chores(this::finish), Job.of("Misspelling", "SELECT idd AS subject FROM chores", this::finish));

        awaitLeft();
        await().atMost(PATIENCE).until(() -> gauge() == 0);
    }

    private Job chores(Job.Step step) {
        return Job.of(JOB, "SELECT id AS subject FROM chores WHERE due_at <= :now", noted(step))
                .atOnce(2)
                .countedAs("chores");
    }

    /** Its query finds nothing, so only a start runs it. */
    private Job unseen(Job.Step step) {
        return Job.of(JOB, "SELECT id AS subject FROM chores WHERE FALSE", noted(step));
    }

    private Job.Step noted(Job.Step step) {
        return claim -> {
            steps.add(claim.subject());
            step.take(claim);
        };
    }

    private Jobs copy(Job... jobs) {
        AnnotationConfigApplicationContext copy = new AnnotationConfigApplicationContext();
        copies.add(copy);
        copy.register(SchedulingConfiguration.class, Jobs.class);
        for (Job job : jobs) {
            copy.registerBean(job.name(), Job.class, () -> job);
        }
        copy.registerBean(JdbcTemplate.class, () -> sql);
        copy.registerBean(TransactionTemplate.class, () -> transaction);
        copy.registerBean(MeterRegistry.class, () -> meters);
        copy.registerBean(Clock.class, () -> Clock.tickMillis(ZoneOffset.UTC));
        copy.refresh();
        return copy.getBean(Jobs.class);
    }

    private void add(String id) {
        sql.update("INSERT INTO chores VALUES (?, '2020-01-01')", id);
    }

    private void finish(Claim claim) {
        claim.commit(() -> sql.update("DELETE FROM chores WHERE id = ?", claim.subject()));
    }

    private List<String> left() {
        return sql.queryForList("SELECT id FROM chores ORDER BY id", String.class);
    }

    private void awaitLeft(String... ids) {
        await().atMost(PATIENCE).untilAsserted(() -> assertThat(left()).containsExactly(ids));
    }

    private String heldUntil() {
        return sql.queryForObject("SELECT CAST(held_until AS CHAR) FROM job_claims", String.class);
    }

    private double gauge() {
        return meters.get("chores").gauge().value();
    }
}
