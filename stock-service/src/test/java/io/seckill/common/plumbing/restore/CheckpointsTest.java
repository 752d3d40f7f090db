package io.seckill.common.plumbing.restore;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import java.time.Clock;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** It is in this module for the sake of its MySQL and its migrations. */
class CheckpointsTest {
    @Test
    void aFailoverBetweenReadingAndWritingOneDoesNotMakeTheOtherServerWhole() {
        Database database = Servers.database("checkpoints");
        DriverManagerDataSource source =
                new DriverManagerDataSource(database.url(), database.user(), database.password());
        Flyway.configure().dataSource(source).load().migrate();
        JdbcTemplate sql = new JdbcTemplate(source);
        Checkpoints checkpoints = new Checkpoints(sql, Clock.systemUTC());
        Checkpoint beforeTheFailover = checkpoints.replace(checkpoints.read(), Map.of(), Checkpoint.State.WHOLE);
        Map<TopicPartition, Long> later = Map.of(new TopicPartition("sales", 0), 7L);

        sql.update("UPDATE write_checkpoint SET server = server - 1000");

        assertThat(checkpoints.replace(beforeTheFailover, later, Checkpoint.State.WHOLE))
                .isNull();
        assertThat(checkpoints.read().sameServer()).isFalse();
        assertThat(checkpoints.replace(checkpoints.read(), later, Checkpoint.State.RECOVERING))
                .isNotNull();
    }
}
