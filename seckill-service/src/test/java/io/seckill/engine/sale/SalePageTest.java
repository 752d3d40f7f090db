package io.seckill.engine.sale;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.TestRedis;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class SalePageTest {
    @Test
    void aPageHasTheShownTermsAndNoOthers() {
        SaleDefinition sale = TestRedis.definition(TestRedis.PAST, null, 4, 1);

        ObjectNode page = Json.tree(SalePage.withoutLine(sale, SaleState.OPEN, item -> 0, Instant.now()));

        assertThat(page.remove("id").asString()).isEqualTo(sale.id());
        assertThat(Json.read(page.toString(), ObjectNode.class)).isEqualTo(Json.read("""
                {"title": "Made up", "imageUrl": null, "mode": "INSTANT", "state": "OPEN", "currency": "CNY",
                 "startsAt": "2020-01-01T00:00:00Z", "endsAt": null, "limitPerBuyer": 4, "abandonLimit": 2, "test": false,
                 "items": [], "challenge": "NEVER", "description": null, "notice": null, "restricted": false,
                 "awaitsUnits": false, "campaignId": null, "personClaim": null, "entriesOpenAt": null, "shippingFee": 0,
                 "needsAddress": false}""", ObjectNode.class));
    }
}
