package io.seckill.stock.campaign;

import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of {@code campaigns}. It travels in its sales' records in Kafka, and {@code personKey} is a secret. */
public record Campaign(
        String id,
        String title,
        @Nullable String description,
        @Nullable String imageUrl,
        @Nullable Integer limitPerBuyer,
        @Nullable String personClaim,
        int shards,
        String personKey,
        Instant createdAt,
        long version) {
    CampaignTerms terms() {
        return new CampaignTerms(title, description, imageUrl, limitPerBuyer, personClaim, shards);
    }

    Campaign next(CampaignTerms terms) {
        return of(id, terms, personKey, createdAt, version + 1);
    }

    static Campaign of(String id, CampaignTerms terms, String personKey, Instant createdAt, long version) {
        return new Campaign(
                id,
                terms.title(),
                terms.description(),
                terms.imageUrl(),
                terms.limitPerBuyer(),
                terms.personClaim(),
                terms.shards(),
                personKey,
                createdAt,
                version);
    }

    /** Its sales have its shards, and its claim if it has one. */
    public SaleTerms imposeOn(SaleTerms sale) {
        return Terms.with(
                sale, personClaim == null ? Map.of("shards", shards) : Map.of("shards", shards, "personClaim", personClaim));
    }
}
