package io.seckill.common.wire.sale;

import java.util.List;

/** The sales of a campaign in MySQL. seckill-service keeps the campaign's counts in Redis in step with it. */
public record CampaignProgress(String id, int shards, List<Sale> sales) {
    /** A generation of 0 means that it has never sold. */
    public record Sale(String id, boolean closed, long generation, long releases, boolean test) {}

    public boolean isOver() {
        return sales.stream().allMatch(Sale::closed);
    }
}
