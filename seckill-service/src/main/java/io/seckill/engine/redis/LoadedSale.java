package io.seckill.engine.redis;

import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.List;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A sale, with the keys of one generation of each of its shards. */
public record LoadedSale(SaleDefinition definition, List<ShardKeys> shards) {
    public static LoadedSale of(SaleDefinition definition, long generation) {
        SaleDefinition.CampaignRule campaign = definition.campaign();
        boolean withLine = definition.hasLine();
        return new LoadedSale(
                definition,
                campaign == null
                        ? ShardKeys.of(definition.id(), definition.terms().shards(), generation, withLine)
                        : ShardKeys.inCampaign(
                                campaign.id(),
                                definition.id(),
                                definition.terms().shards(),
                                generation,
                                withLine));
    }

    public String id() {
        return definition.id();
    }

    public long generation() {
        return first().generation();
    }

    public boolean hasLine() {
        return definition.hasLine();
    }

    /** The shard that has the definition, and the waiting line. */
    public ShardKeys first() {
        return shards.get(0);
    }

    /** The one shard that has the reservations of this buyer or person, so that their limit is checked in one script. */
    public ShardKeys home(String holder) {
        return shards.get(homeAmong(shards.size(), holder));
    }

    /** The home of a purchase that has been made. */
    public ShardKeys home(String buyerId, String orderId) {
        return definition.terms().personClaim() == null ? home(buyerId) : shardOf(orderId);
    }

    /** Stored data depends on it. */
    public static int homeAmong(int shards, String holder) {
        // A checksum's low bits follow the pattern of numbered ids; the high bits of this product do not.
        long mixed = Integer.toUnsignedLong(Lease.fingerprint(holder) * 0x9E3779B9);
        return (int) ((mixed * shards) >>> Integer.SIZE);
    }

    /** Where there are several shards, an order id ends in the number of its own. */
    public ShardKeys shardOf(String orderId) {
        return shards.get(Integer.parseInt(orderId.substring(orderId.length() - 2), 16) % shards.size());
    }

    /** Asks every shard at once, and gives the answers in the shards' order. */
    public <T> Mono<List<T>> onEachShard(Function<ShardKeys, Mono<T>> question) {
        return Flux.fromIterable(shards).flatMapSequential(question).collectList();
    }
}
