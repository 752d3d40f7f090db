package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What an edit can set, apart from the items. */
public record EditableFields(
        String title,
        @Nullable String imageUrl,
        Instant startsAt,
        @Nullable Instant endsAt,
        String challenge,
        @Nullable String audience,
        @Nullable Integer admitPerSecond,
        @Nullable String description,
        @Nullable String notice,
        @Nullable String unsoldTo,
        @Nullable Instant entriesOpenAt,
        @JsonUnwrapped Rules rules) {

    public static EditableFields of(Sale sale) {
        return new EditableFields(
                sale.title(),
                sale.imageUrl(),
                sale.startsAt(),
                sale.endsAt(),
                sale.challenge(),
                sale.audience(),
                sale.admitPerSecond(),
                sale.description(),
                sale.notice(),
                sale.unsoldTo(),
                sale.entriesOpenAt(),
                sale.rules());
    }

    /** These fields, with what the body sets or takes away. */
    public EditableFields with(Fields body) {
        return new EditableFields(
                body.has("title") ? body.text("title", NewSale.TITLE_CHARS) : title,
                body.mentions("imageUrl") ? NewSale.imageUrl(body) : imageUrl,
                body.has("startsAt") ? body.time("startsAt") : startsAt,
                body.has("endsAt") ? body.time("endsAt") : body.mentions("endsAt") ? null : endsAt,
                NewSale.challenge(body, challenge),
                body.has("audience") ? body.name("audience") : body.mentions("audience") ? null : audience,
                body.mentions("admitPerSecond") ? NewSale.admitPerSecond(body) : admitPerSecond,
                body.mentions("description")
                        ? body.optionalText("description", NewSale.DESCRIPTION_CHARS)
                        : description,
                body.mentions("notice") ? body.optionalText("notice", NewSale.NOTICE_CHARS) : notice,
                body.mentions("unsoldTo") ? body.optionalName("unsoldTo") : unsoldTo,
                body.has("entriesOpenAt") ? body.time("entriesOpenAt") : entriesOpenAt,
                rules.with(body));
    }

    /** Under the API's names. */
    public ObjectNode json() {
        return Json.read(Json.text(this), ObjectNode.class);
    }
}
