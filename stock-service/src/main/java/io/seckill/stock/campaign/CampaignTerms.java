package io.seckill.stock.campaign;

import static io.seckill.common.wire.request.Term.Format.PICTURE;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an operator says of a campaign. */
record CampaignTerms(
        @Term(max = Limits.NAME_CHARS) String title,
        @Term(max = Limits.DESCRIPTION_CHARS) @Nullable String description,
        @Term(format = PICTURE) @Nullable String imageUrl,
        @Term(max = Limits.SALE_UNITS) @Nullable Integer limitPerBuyer,
        @Term(max = Limits.CLAIM_CHARS) @Nullable String personClaim,
        @Term(max = Limits.SHARDS, usual = "1") int shards) {
    static final List<Terms.Field> FIELDS = Terms.fieldsOf(CampaignTerms.class);
}
