package io.seckill.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.seckill.common.plumbing.restore.DatabaseGuard;
import io.seckill.common.plumbing.restore.Recovery;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.stock.MySqlProxy.Routing;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.support.TransactionTemplate;

@ExtendWith(OutputCaptureExtension.class)
class MySqlProxyTest extends StockTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Autowired
    private DatabaseGuard guard;

    @AfterEach
    void backToThePrimary() {
        PROXY.routing = Routing.TO_THE_PRIMARY;
        await().atMost(PATIENCE).during(Duration.ofSeconds(1)).until(() -> status() == 200);
    }

    @ParameterizedTest
    @EnumSource(names = {"READS_TO_A_REPLICA", "EVERY_THIRD_READ_TO_A_REPLICA"})
    void readsFromAReplicaStopTheStartAndARunningServiceSaysWhyItRefuses(
            Routing routing, @Autowired Recovery recovery, CapturedOutput log) {
        int start = log.getAll().length();
        PROXY.routing = routing;

        await().atMost(PATIENCE).until(() -> log.getAll().substring(start).contains("SECKILL_DB_URL leads to a proxy"));
        await().atMost(PATIENCE).during(Duration.ofSeconds(1)).until(() -> status() == 503);
        assertThatThrownBy(recovery::afterSingletonsInstantiated)
                .isInstanceOf(SettingException.class)
                .hasMessageContainingAll("SECKILL_DB_URL", "read/write splitting");
    }

    @Test
    void nothingIsCommittedAfterAFailoverThatKeptTheConnectionUntilItIsCheckedAgainstKafka(
            @Autowired TransactionTemplate transaction) {
        assertThatThrownBy(() -> transaction.executeWithoutResult(status -> {
                    sql.update("UPDATE products SET name = 'Changed'");
                    PROXY.routing = Routing.AFTER_A_FAILOVER;
                }))
                .isInstanceOf(DataAccessException.class);

        await().atMost(PATIENCE).until(() -> status() == 200);
        assertThat(sql.queryForList("SELECT name FROM products", String.class)).doesNotContain("Changed");
    }

    @Test
    void aServerThatHasHandedOutManyShortUuidsIsStillTheSame() {
        long doubts = guard.doubts();

        for (int round = 0; round < 2; round++) {
            long before = server();
            sql.queryForObject("SELECT BENCHMARK(1 << 24, UUID_SHORT())", Long.class);
            await().atMost(PATIENCE).ignoreExceptions().until(() -> server() > before);
        }

        assertThat(guard.doubts()).isEqualTo(doubts);
    }

    private long server() {
        return sql.queryForObject("SELECT server FROM write_checkpoint", Long.class);
    }

    private static int status() {
        return operator("").get("/admin/v1/products").statusCode();
    }
}
