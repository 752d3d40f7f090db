package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.seckill.common.json.Json;
import io.seckill.common.request.Fields;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What an edit can set, apart from prices. */
record Terms(
        String title,
        @Nullable String imageUrl,
        Instant startsAt,
        @Nullable Instant endsAt,
        String challenge,
        @Nullable String audience,
        @JsonUnwrapped Rules rules) {

    static Terms of(Sale sale) {
        return new Terms(
                sale.title(),
                sale.imageUrl(),
                sale.startsAt(),
                sale.endsAt(),
                sale.challenge(),
                sale.audience(),
                sale.rules());
    }

    /** These terms, with what the body sets or takes away. */
    Terms with(Fields body) {
        return new Terms(
                body.has("title") ? body.text("title", NewSale.TITLE_CHARS) : title,
                body.mentions("imageUrl") ? NewSale.imageUrl(body) : imageUrl,
                body.has("startsAt") ? body.time("startsAt") : startsAt,
                body.has("endsAt") ? body.time("endsAt") : body.mentions("endsAt") ? null : endsAt,
                NewSale.challenge(body, challenge),
                body.has("audience") ? body.name("audience") : body.mentions("audience") ? null : audience,
                rules.with(body));
    }

    /** Under the API's names. */
    ObjectNode json() {
        return Json.read(Json.text(this), ObjectNode.class);
    }
}
