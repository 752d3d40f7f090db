package io.seckill.orders.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import io.seckill.orders.order.EventType;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class WebhookMigrationTest {
    private final Database database = Servers.database("webhooks");
    private final DriverManagerDataSource source =
            new DriverManagerDataSource(database.url(), database.user(), database.password());
    private final JdbcTemplate sql = new JdbcTemplate(source);

    @Test
    void aWebhookOfTheFirstReleaseKeepsItsTypesAndWhatWaitsForItOfThose() {
        Flyway.configure().dataSource(source).target("7").load().migrate();
        sql.update("""
                INSERT INTO webhooks (id, url, secret, queued_to, created_at, created_by, types)
                VALUES ('first', 'a', 's', 2, NOW(), 'k', NULL), ('second', 'b', 's', 2, NOW(), 'k', 'order.paid,ticket.admitted')""");
        sql.update("""
                INSERT INTO events (position, order_seq, type, version, status, occurred_at)
                VALUES (1, 1, 'PAID', 2, 'PAID', NOW()), (2, -1, 'ADMITTED', 1, 'PENDING', NOW())""");
        sql.update("""
                INSERT INTO deliveries (webhook_id, position, queued_at, due_at)
                SELECT id, position, NOW(), NOW() FROM webhooks, events""");

        Flyway.configure().dataSource(source).load().migrate();

        assertThat(sql.queryForObject("SELECT types FROM webhooks WHERE id = 'first'", String.class)
                        .split(",", -1))
                .containsExactlyElementsOf(
                        EventType.USUAL.stream().map(EventType::label).toList());
        assertThat(sql.queryForList("SELECT CONCAT(webhook_id, ' ', position) FROM deliveries", String.class))
                .containsExactlyInAnyOrder("first 1", "second 1", "second 2");
    }
}
