package io.seckill.common.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Instant;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OldDefinitionsTest {
    private static final String SHARED = """
            "id": "drop", "version": 2, "phase": "PAUSED", "title": "秒杀", "currency": "CNY", "startsAt": "2027-01-01T00:00:00.133Z",
            "endsAt": null, "limitPerBuyer": 2, "abandonLimit": 4, "shards": 1, "test": false, "orderKey": "ab", "generation": 3,
            "items": [{"sku": "shoe", "name": "Shoe", "price": 100, "listPrice": 200, "stock": 10}], "challenge": "RISKY",
            "audience": "members", "imageUrl": null, "line": {"tokenSeconds": 60, "queueFactor": 5, "drawSeed": "cd\"""";

    @Test
    void aLineOfTheFirstReleaseGetsTheUsualValuesOfLaterTerms() {
        SaleDefinition sale = OldDefinitions.read("{" + SHARED + "}, \"mode\": \"QUEUE\"}");

        assertThat(sale.terms()).isEqualTo(posted("\"mode\": \"QUEUE\""));
        assertThat(Arrays.asList(sale.drawSeed(), sale.person(), sale.campaign(), sale.receivesUnsold()))
                .containsExactly("cd", null, null, false);
        assertThat(OldDefinitions.read(Json.text(sale))).isEqualTo(sale);
    }

    @Test
    void aRaffleOfTheSecondKeepsItsRulesSecretsAndDraw() {
        SaleDefinition sale = OldDefinitions.read(
                Json.read("{" + SHARED + """
                        , "admitPerSecond": 9}, "mode": "RAFFLE", "person": {"claim": "email", "key": "ef"}, "receivesUnsold": true,
                        "campaign": {"id": "week", "limitPerBuyer": 6, "byPerson": true}, "entriesOpenAt": "2026-01-01T00:00:00Z",
                        "raffle": {"beacon": {"source": "DRAND", "round": 7}, "weightClaim": "chances", "status": "SEALED"},
                        "shipping": {"fee": 495, "needsAddress": true}, "unsoldTo": "later"}""", JsonNode.class),
                Json.read("{\"paymentSeconds\": 8, \"graceSeconds\": 0}", JsonNode.class));

        assertThat(sale.terms()).isEqualTo(posted("""
                "mode": "RAFFLE", "admitPerSecond": 9, "personClaim": "email", "campaignId": "week", "unsoldTo": "later",
                "entriesOpenAt": "2026-01-01T00:00:00Z", "weightClaim": "chances", "shippingFee": 495, "needsAddress": true,
                "paymentSeconds": 8, "graceSeconds": 0"""));
        assertThat(sale.person()).isEqualTo(new SaleDefinition.PersonRule("email", "ef"));
        assertThat(sale.campaign()).isEqualTo(new SaleDefinition.CampaignRule("week", 6, true));
        assertThat(sale.raffle().beacon().round()).isEqualTo(7);
        assertThat(sale.receivesUnsold()).isTrue();
        assertThat(OldDefinitions.read(Json.text(sale))).isEqualTo(sale);
    }

    private static SaleTerms posted(String more) {
        String body = """
                {"title": "秒杀", "currency": "CNY", "startsAt": "2027-01-01T00:00:00.133Z", "limitPerBuyer": 2, "abandonLimit": 4,
                 "challenge": "RISKY", "audience": "members", "tokenSeconds": 60, "queueFactor": 5,""" + more + "}";
        return SaleTerms.parse(Fields.parse(body.getBytes(UTF_8)), Instant.EPOCH);
    }
}
