package io.seckill.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.contributor.Status;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.transaction.support.TransactionTemplate;

@ExtendWith(OutputCaptureExtension.class)
class DatabaseWritesTest extends StockTest {
    private static final String PRODUCT = "{'sku': 'hat', 'name': 'Hat', 'listPrice': 1, 'stock': 1}";
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Autowired
    private HealthEndpoint health;

    @Autowired
    private MeterRegistry meters;

    @Test
    void eachErrorOfTheServersIsA503ThatChangesNothingButAStatementsFaultIsNot() {
        int unknown = 9_999;
        for (int error : List.of(3, 1021, 1030, 1114, 1180, 1598, 1792, 1874, 3100, unknown)) {
            whileTheLastWriteFails(
                    error,
                    () -> operator(PRODUCT)
                            .post("/admin/v1/products")
                            .then()
                            .statusCode(503)
                            .header("Retry-After", "1"));
        }
        whileTheLastWriteFails(
                3819, () -> operator(PRODUCT).post("/admin/v1/products").then().statusCode(500));

        assertThat(sql.queryForList("SELECT sku FROM products", String.class)).doesNotContain("hat");
        awaitWritable(false);
        create("products", PRODUCT);
    }

    /** A global read lock holds a commit as a full binary log does. */
    @Test
    void aCommitThatWaitsIsToldAndEndsByItself(
            @Autowired DataSource database, @Autowired TransactionTemplate transaction, CapturedOutput log)
            throws SQLException {
        awaitWritable(true);
        CompletableFuture<Void> written = new CompletableFuture<>();
        CompletableFuture<Void> locked = new CompletableFuture<>();
        CompletableFuture<Void> committed;
        try (Connection connection = database.getConnection();
                Statement lock = connection.createStatement()) {
            committed = CompletableFuture.runAsync(() -> transaction.executeWithoutResult(status -> {
                sql.update("UPDATE products SET name = 'Changed'");
                written.complete(null);
                locked.join();
            }));
            await().atMost(PATIENCE).until(written::isDone);
            lock.execute("FLUSH TABLES WITH READ LOCK");
            try {
                locked.complete(null);
                awaitWritable(false);
                await().atMost(PATIENCE)
                        .until(() -> log.getAll().contains("MySQL takes no writes: a commit has waited"));
            } finally {
                lock.execute("UNLOCK TABLES");
            }
        }

        assertThat(committed).succeedsWithin(PATIENCE);
        awaitWritable(true);
    }

    private void whileTheLastWriteFails(int error, Runnable request) {
        sql.execute("CREATE TRIGGER refusing BEFORE INSERT ON changes FOR EACH ROW"
                + " SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = " + error + ", MESSAGE_TEXT = 'Refused by the test'");
        try {
            request.run();
        } finally {
            sql.execute("DROP TRIGGER refusing");
        }
    }

    private void awaitWritable(boolean writable) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            assertThat(health.healthForPath("readiness").getStatus())
                    .isEqualTo(writable ? Status.UP : Status.OUT_OF_SERVICE);
            assertThat(meters.get("seckill.database.writable").gauge().value()).isEqualTo(writable ? 1 : 0);
        });
        assertThat(health.healthForPath("liveness").getStatus()).isEqualTo(Status.UP);
    }
}
