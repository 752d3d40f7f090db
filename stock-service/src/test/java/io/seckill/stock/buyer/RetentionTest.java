package io.seckill.stock.buyer;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.stock.StockTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RetentionTest extends StockTest {
    @Autowired
    private Retention retention;

    @Test
    void onlyASaleThatWasClosedBeforeThePeriodLosesItsBuyersAndTickets() {
        sql.update("""
                INSERT INTO holds (order_id, sale_id, buyer_id, sku, quantity, unit_price, generation, state, purchased_at)
                VALUES ('spring-drop_cfeb1a2a586036e10691f5d2', 'spring-drop', 'alice', 'shoe-42', 1, 100, 1, 'HELD', '2020-01-01')""");
        sql.update("""
INSERT INTO tickets (sale_id, buyer_id, version, state, sku, quantity, place, order_hash, abandoned_tokens, expiry, generation)
VALUES ('spring-drop', 'alice', 1, 'USED', 'shoe-42', 1, '0', 'cfeb1a2a586036e10691f5d2', 0, 0, 1)""");
        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));

        retention.eraseClosedBefore(tomorrow);
        sql.update("UPDATE sales SET phase = 'CLOSED'");
        retention.eraseClosedBefore(Instant.parse("2020-01-01T00:00:00Z"));
        assertThat(buyers()).containsExactly("alice", "alice");

        create("sales", """
                {'id': 'later', 'title': 'Later', 'currency': 'CNY', 'startsAt': '2999-01-01T00:00:00Z',
                 'items': [{'sku': 'shoe-42', 'price': 100, 'stock': 1}]}""");
        sql.update("UPDATE sales SET campaign_id = 'week', campaign_limit = 1");
        retention.eraseClosedBefore(tomorrow);
        assertThat(buyers()).as("while its campaign counts them").containsExactly("alice", "alice");

        sql.update("UPDATE sales SET campaign_limit = NULL");
        retention.eraseClosedBefore(tomorrow);
        assertThat(buyers()).containsExactly("erased:cfeb1a2a586036e10691f5d2");
    }

    private List<String> buyers() {
        return sql.queryForList("SELECT buyer_id FROM holds UNION ALL SELECT buyer_id FROM tickets", String.class);
    }
}
