package io.seckill.common.migration;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** A sale's definition as 0.1.0 and 0.2.0 wrote it, with its terms spread over the whole. */
public final class OldDefinitions {
    private OldDefinitions() {}

    /** From Redis, which keeps an old one until the sale's next version. It lacks the times to pay, which no script needs. */
    public static SaleDefinition read(String stored) {
        ObjectNode sale = Json.read(stored, ObjectNode.class);
        return sale.has("terms") ? Json.convert(sale, SaleDefinition.class) : read(sale, MissingNode.getInstance());
    }

    /** From Kafka, where the rules stood beside it. */
    public static SaleDefinition read(JsonNode sale, JsonNode rules) {
        ObjectNode terms = JsonNodeFactory.instance.objectNode();
        Stream.of(sale, sale.path("line"), sale.path("raffle"), sale.path("shipping"), rules)
                .forEach(part -> part.deepCopy().forEachEntry(terms::set));
        terms.set("shippingFee", sale.path("shipping").get("fee"));
        terms.set("campaignId", sale.path("campaign").get("id"));
        terms.set("personClaim", sale.path("person").get("claim"));
        if (terms.get("beacon") instanceof ObjectNode beacon) {
            beacon.remove("round");
        }
        ObjectNode current = (ObjectNode) sale.deepCopy();
        current.set("terms", terms);
        current.set("drawSeed", sale.path("line").get("drawSeed"));
        current.set("personKey", sale.path("person").get("key"));
        current.set("campaignLimit", sale.path("campaign").get("limitPerBuyer"));
        current.put("campaignByPerson", sale.path("campaign").path("byPerson").booleanValue(false));
        current.put("receivesUnsold", sale.path("receivesUnsold").booleanValue(false));
        return Json.read(current.toString(), SaleDefinition.class);
    }
}
