package io.seckill.stock.buyer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.restassured.response.ValidatableResponse;
import io.seckill.stock.StockTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Of an erasure and a campaign's next sale, whichever comes second must give way, or the buyer could pass the limit. */
class CampaignErasureTest extends StockTest {
    @Autowired
    private ReservationErasure erasure;

    @BeforeEach
    void aliceHasBoughtInACampaignWhoseOnlySaleIsClosed() {
        create("campaigns", "{'id': 'week', 'title': 'Week', 'limitPerBuyer': 1}");
        sql.update("UPDATE sales SET campaign_id = 'week', campaign_limit = 1, phase = 'CLOSED'");
        sql.update("""
                INSERT INTO holds (order_id, sale_id, buyer_id, sku, quantity, unit_price, generation, state, purchased_at)
                VALUES ('spring-drop_cfeb1a2a586036e10691f5d2', 'spring-drop', 'alice', 'shoe-42', 1, 100, 1, 'HELD', '2020-01-01')""");
    }

    @Test
    void afterAnErasureTheCampaignTakesNoSaleUntilItsLimitIsTakenAway() {
        eraseAlice();

        addSale("friday", false).statusCode(409).body("detail", containsString("erased"));
        addSale("rehearsal", true).statusCode(201);
        operator("{'limitPerBuyer': null}")
                .patch("/admin/v1/campaigns/week")
                .then()
                .statusCode(200);
        addSale("friday", false).statusCode(201);
    }

    @Test
    void anErasureThatASaleHasOvertakenWaitsForItsClosing() {
        addSale("friday", false).statusCode(201);

        eraseAlice();
        assertThat(buyers()).containsExactly("alice");

        sql.update("UPDATE sales SET phase = 'CLOSED'");
        eraseAlice();
        assertThat(buyers()).containsExactly("erased:cfeb1a2a586036e10691f5d2");
    }

    @Test
    void aBuyerWhoHoldsNothingIsErasedWithoutEndingTheCampaign() {
        sql.update("UPDATE holds SET state = 'ABANDONED'");
        eraseAlice();

        addSale("friday", false).statusCode(201);
    }

    private void eraseAlice() {
        erasure.erase(sql.queryForList("SELECT seq FROM holds", Long.class));
    }

    private List<String> buyers() {
        return sql.queryForList("SELECT buyer_id FROM holds", String.class);
    }

    private static ValidatableResponse addSale(String id, boolean test) {
        return operator("""
                {'id': '%s', 'title': 'Later', 'currency': 'CNY', 'campaignId': 'week', 'test': %s,
                 'items': [{'sku': 'shoe-42', 'price': 100, 'stock': 1}]}""".formatted(id, test)).post("/admin/v1/sales").then();
    }
}
