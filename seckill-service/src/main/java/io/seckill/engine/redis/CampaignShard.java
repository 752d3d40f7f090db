package io.seckill.engine.redis;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One shard of a campaign. It shares its slot with the same shard of each of the campaign's sales. The layout is a stored
 * format.
 *
 * <pre>
 * seckill:{campaign:ID}:SHARD:campaign      hash  sales (their ids), sale:SALE (the load whose counts hold), releases:SALE,
 *                                                 tests (the test sales' ids), attempt:ID,
 *                                                 and the SHA-1 of a buyer or a person -> SALE:LOAD=units,...
 * seckill:{campaign:ID}:SHARD:sale:SALE:          what that sale's keys begin with
 * </pre>
 *
 * A load is the number of an open generation, or a letter and a number for counts that came from the ledger. The tags of
 * later shards are varied as a sale's are.
 */
public record CampaignShard(int number, String prefix) {
    public static List<CampaignShard> of(String campaignId, int shards) {
        return IntStream.range(0, shards)
                .mapToObj(number ->
                        new CampaignShard(number, ShardKeys.shardPrefix("campaign:" + campaignId, number, shards)))
                .toList();
    }

    String key() {
        return prefix + "campaign";
    }

    String prefixOf(String saleId) {
        return prefix + "sale:" + saleId + ':';
    }
}
