package io.seckill.common.plumbing.restore;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.dao.EmptyResultDataAccessException;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;

/**
 * Keeps the whole service from a database that may have gone back in time, until {@link Recovery} has held it against
 * Kafka. Each new connection is checked for another run of the server or a loaded dump. A proxy can keep a connection
 * through a failover, so each commit is checked for another run too, and for an older checkpoint.
 */
public final class DatabaseGuard implements BeanPostProcessor, TransactionExecutionListener {
    private static final String REFUSAL = "The database is being compared with Kafka, or recovered from it";

    private final Set<Connection> checked = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final AtomicLong newestSeen = new AtomicLong();
    private final AtomicLong doubts = new AtomicLong();

    /** Until the migrations have run, there is no checkpoint. */
    private volatile boolean armed;

    private volatile boolean trusted;
    private volatile long run;
    private volatile @Nullable Thread exempt;
    private @Nullable DataSource guarded;

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (!(bean instanceof HikariDataSource pool)) {
            return bean;
        }
        guarded = new DelegatingDataSource(pool) {
            @Override
            public Connection getConnection() throws SQLException {
                return applies() ? connect(pool) : pool.getConnection();
            }
        };
        return guarded;
    }

    private Connection connect(DataSource pool) throws SQLException {
        requireTrusted();
        Connection connection = pool.getConnection();
        try {
            Connection physical = connection.unwrap(Connection.class);
            if (!checked.contains(physical)) {
                verify(connection, Checkpoints.DRIFT + " BETWEEN 0 AND 1");
                checked.add(physical);
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public void beforeCommit(TransactionExecution transaction) {
        try {
            if (applies()) {
                verify(
                        DataSourceUtils.getConnection(requireNonNull(guarded)),
                        "CAST(" + Checkpoints.RUN + " AS SIGNED) - " + run + " BETWEEN 0 AND 1");
            }
        } catch (SQLException e) {
            throw new TransientDataAccessResourceException("The checkpoint does not allow this commit", e);
        }
    }

    private void verify(Connection connection, String condition) throws SQLException {
        long seen = newestSeen.get();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(
                        "SELECT number FROM write_checkpoint WHERE state = 'WHOLE' AND " + condition)) {
            if (!row.next() || row.getLong(1) < seen) {
                distrust();
            }
        }
        requireTrusted();
    }

    private void distrust() {
        if (trusted) {
            doubts.incrementAndGet();
        }
        trusted = false;
    }

    /** Grows whenever the database may have gone back, before anything more is committed to it. */
    public long doubts() {
        return doubts.get();
    }

    private void requireTrusted() throws SQLException {
        if (!trusted) {
            throw new SQLTransientConnectionException(REFUSAL);
        }
    }

    private boolean applies() {
        return armed && !Thread.currentThread().equals(exempt);
    }

    /** From the first call on, only such work reaches a database that is not trusted. */
    synchronized void exempt(Runnable work) {
        armed = true;
        exempt = Thread.currentThread();
        try {
            work.run();
        } finally {
            exempt = null;
        }
    }

    /** Reads the checkpoint. It is null unless the database is trusted, which a suspect one ends. */
    @Nullable
    Checkpoint ifTrusted(Supplier<Checkpoint> reading) {
        if (!trusted) {
            return null;
        }
        long seen = newestSeen.get();
        Checkpoint checkpoint;
        try {
            checkpoint = reading.get();
        } catch (BadSqlGrammarException | EmptyResultDataAccessException dumpIsBeingLoaded) {
            distrust();
            throw dumpIsBeingLoaded;
        }
        if (checkpoint.state() != Checkpoint.State.WHOLE || !checkpoint.sameServer() || checkpoint.number() < seen) {
            distrust();
            return null;
        }
        newestSeen.accumulateAndGet(checkpoint.number(), Math::max);
        run = checkpoint.run();
        return checkpoint;
    }

    void trust(Checkpoint whole) {
        newestSeen.set(whole.number());
        run = whole.run();
        trusted = true;
    }
}
