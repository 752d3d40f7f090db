package io.seckill.stock.raffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.plumbing.job.Jobs;
import io.seckill.stock.StockTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class DrawsTest extends StockTest {
    private static final String JOB = "Sealing or drawing a raffle";

    /** A step can be left over from a test sale that had the same id. */
    @Test
    void aStepSealsNoRaffleThatStillTakesEntries(@Autowired Jobs jobs) {
        create("sales", """
                {'id': 'lots', 'title': 'Lots', 'currency': 'CNY', 'mode': 'RAFFLE',
                 'beacon': {'source': 'MANUAL', 'description': 'The lottery'},
                 'startsAt': '2999-01-01T00:00:00Z', 'items': [{'sku': 'shoe-42', 'price': 100, 'stock': 1}]}""");

        jobs.runHere(JOB, "lots");
        assertThat(status()).isEqualTo("OPEN");

        operator("").post("/internal/v1/sales/lots/draw/sealing").then().statusCode(204);
        await().atMost(Duration.ofSeconds(30)).until(() -> status().equals("SEALED"));
    }

    private static String status() {
        return operator("").get("/api/v1/sales/lots/draw").path("status");
    }
}
