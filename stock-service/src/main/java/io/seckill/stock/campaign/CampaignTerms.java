package io.seckill.stock.campaign;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.sale.NewSale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What an operator says of a campaign. */
public record CampaignTerms(
        String title,
        @Nullable String description,
        @Nullable String imageUrl,
        @Nullable Integer limitPerBuyer,
        @Nullable String personClaim,
        int shards) {
    public static CampaignTerms parse(Fields body) {
        return new CampaignTerms(body.text("title", NewSale.TITLE_CHARS), null, null, null, null, 1).with(body);
    }

    /** These terms, with what the body sets or takes away. */
    public CampaignTerms with(Fields body) {
        return new CampaignTerms(
                body.has("title") ? body.text("title", NewSale.TITLE_CHARS) : title,
                body.mentions("description")
                        ? body.optionalText("description", NewSale.DESCRIPTION_CHARS)
                        : description,
                body.mentions("imageUrl") ? NewSale.imageUrl(body) : imageUrl,
                body.mentions("limitPerBuyer")
                        ? body.optionalInteger("limitPerBuyer", 1, Limits.SALE_UNITS)
                        : limitPerBuyer,
                body.mentions("personClaim") ? body.optionalText("personClaim", NewSale.CLAIM_CHARS) : personClaim,
                body.integer("shards", 1, NewSale.MOST_SHARDS, shards));
    }

    public static String[] fieldsAnd(String... more) {
        return Stream.concat(
                        Stream.of("title", "description", "imageUrl", "limitPerBuyer", "personClaim", "shards"),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    /** Under the API's names. */
    public ObjectNode json() {
        return Json.read(Json.text(this), ObjectNode.class);
    }
}
