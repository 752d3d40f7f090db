package io.seckill.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MySqlFailoverTest extends StockTest {
    private static final String PRODUCT = "{'sku': 'hat', 'name': 'Hat', 'listPrice': 1, 'stock': 1}";

    @Test
    void aReadOnlyPrimaryGives503AndLosesAllItsConnections() {
        // MariaDB, which stands in where MySQL cannot be installed, has no setting that stops the tests' user.
        assumeThat(sql.queryForObject("SELECT VERSION()", String.class)).doesNotContain("MariaDB");
        List<Long> before = connections();
        assertThat(before).isNotEmpty();

        sql.execute("SET GLOBAL super_read_only = ON");
        try {
            operator(PRODUCT).post("/admin/v1/products").then().statusCode(503);
        } finally {
            sql.execute("SET GLOBAL read_only = OFF");
        }

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(connections()).doesNotContainAnyElementsOf(before));
        create("products", PRODUCT);
    }

    private List<Long> connections() {
        return sql.queryForList("SELECT id FROM information_schema.processlist WHERE db = DATABASE()", Long.class);
    }
}
