package io.seckill.stock.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import java.time.Instant;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class TermsMigrationTest {
    @Test
    void everyColumnOfAnOldSaleIsInItsTerms() {
        Database database = Servers.database("terms");
        var source = new DriverManagerDataSource(database.url(), database.user(), database.password());
        JdbcTemplate sql = new JdbcTemplate(source);
        Flyway.configure().dataSource(source).target("14").load().migrate();
        sql.update("""
                INSERT INTO sales SET id = 'plain', title = '7', mode = 'INSTANT', currency = 'CNY', starts_at = '1970-01-01',
                    limit_per_buyer = 1, abandon_limit = 3, payment_seconds = 900, grace_seconds = 30, token_seconds = 120,
                    queue_factor = 10, shards = 4, challenge = 'NEVER', test = FALSE, order_key = '', created_at = NOW(),
                    changed_at = '2020-01-01'""");
        sql.update("""
                INSERT INTO sales SET id = 'whole', title = ?, image_url = '/a.png', mode = 'RAFFLE', currency = 'EUR',
                    entries_open_at = '2099-01-01 01:02:03.004', starts_at = '2099-01-02 13:14:15.678', ends_at = '9999-12-31 23:59:59',
                    limit_per_buyer = 2, abandon_limit = 4, payment_seconds = 5, grace_seconds = 0, token_seconds = 6, queue_factor = 7,
                    admit_per_second = 8, shipping_fee = 100000000000, needs_address = TRUE, countries = 'AT,DE', shards = 1,
                    challenge = 'RISKY', audience = 'members', test = TRUE, description = '{"a": 1}', notice = 'null',
                    campaign_id = 'week', person_claim = 'email', unsold_to = 'plain', order_key = '', created_at = NOW(),
                    changed_at = '2020-01-01',
                    raffle = '{"beacon": {"source": "DRAND", "round": 9}, "weightClaim": "chances", "status": "SEALED"}'""", "秒杀 \"👟\"\n\\");

        Flyway.configure().dataSource(source).target("15").load().migrate();

        assertThat(sql.queryForList(
                        "SELECT terms FROM sales WHERE changed_at = '2020-01-01' ORDER BY id", String.class))
                .map(json -> Json.read(json, SaleTerms.class))
                .containsExactly(posted("{'title': '7', 'currency': 'CNY', 'shards': 4}"), posted("""
                        {'title': '秒杀 \\'👟\\'\\n\\\\', 'imageUrl': '/a.png', 'mode': 'RAFFLE', 'currency': 'EUR',
                         'entriesOpenAt': '2099-01-01T01:02:03.004Z', 'startsAt': '2099-01-02T13:14:15.678Z',
                         'endsAt': '9999-12-31T23:59:59Z', 'limitPerBuyer': 2, 'abandonLimit': 4, 'paymentSeconds': 5,
                         'graceSeconds': 0, 'tokenSeconds': 6, 'queueFactor': 7, 'admitPerSecond': 8, 'shippingFee': 100000000000,
                         'needsAddress': true, 'countries': ['AT', 'DE'], 'challenge': 'RISKY', 'audience': 'members', 'test': true,
                         'description': '{\\'a\\': 1}', 'notice': 'null', 'campaignId': 'week', 'personClaim': 'email',
                         'unsoldTo': 'plain', 'beacon': {'source': 'DRAND'}, 'weightClaim': 'chances'}"""));
    }

    private static SaleTerms posted(String body) {
        return SaleTerms.parse(Fields.parse(body.replace('\'', '"').getBytes(UTF_8)), Instant.EPOCH);
    }
}
