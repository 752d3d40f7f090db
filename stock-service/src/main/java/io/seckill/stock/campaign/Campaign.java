package io.seckill.stock.campaign;

import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of {@code campaigns}. Its {@code personKey} is a secret. */
public record Campaign(
        String id,
        String title,
        @Nullable String description,
        @Nullable String imageUrl,
        @Nullable Integer limitPerBuyer,
        @Nullable String personClaim,
        int shards,
        String personKey,
        Instant createdAt) {
    CampaignTerms terms() {
        return new CampaignTerms(title, description, imageUrl, limitPerBuyer, personClaim, shards);
    }

    /** Its sales have its shards, and its claim if it has one. */
    public SaleTerms imposeOn(SaleTerms sale) {
        return Terms.with(
                sale,
                personClaim == null ? Map.of("shards", shards) : Map.of("shards", shards, "personClaim", personClaim));
    }
}
