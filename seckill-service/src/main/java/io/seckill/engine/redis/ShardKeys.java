package io.seckill.engine.redis;

import io.lettuce.core.cluster.SlotHash;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every Redis key of this service. The layout is a stored format.
 *
 * <pre>
 * seckill:sales                      set   the ids of loaded sales
 * seckill:captcha:PROOF                    for a few minutes after the provider has accepted a solution
 * seckill:{SALE}:lock                      held while the sale is loaded or closed
 * seckill:{SALE}:gatherer:SKU              held by a request that collects several units from other shards
 * seckill:{TAG}:SHARD:head           hash  generation (the open one), loading (a stamp), format, definition (JSON, shard 0)
 * seckill:{TAG}:SHARD:gN:sale        hash  version, phase, startsAt, endsAt, limit, abandonLimit, shippingFee, fence, outdated, releases,
 *                                          winners (a count), leasedUntil, noLeasesUntil, and for each item
 *                                          stock:SKU, left:SKU, price:SKU, moving:SKU, moves:SKU, limit:SKU, rates:SKU; with a line also
 *                                          tokenMillis, queueFactor, admitPerSecond, ticketChanges, renewedUntil,
 *                                          competing, tokens:SKU, sold:SKU, ranOutAt:SKU, turns:SKU, closedUntil:SKU, unitsAwaitedUntil;
 *                                          in a raffle entriesOpenAt, orderPrefix, ranked, allRanked; in a campaign
 *                                          saleId, campaignLimit, campaignByPerson
 * seckill:{TAG}:SHARD:gN:claims      hash  order id -> {@link ReservationText}
 * seckill:{TAG}:SHARD:gN:buyers      hash  0:BUYER -> units|purchases|abandoned, and n:BUYER -> their n-th order id;
 *                                          p:PERSON -> units|abandoned; i:SKU:BUYER or i:SKU:PERSON -> units
 * seckill:{TAG}:SHARD:gN:winners     list  the fingerprint of each who has had a purchase or a token, for the gateways
 * seckill:{TAG}:SHARD:gN:outbox      zset  order ids that Kafka has not acknowledged, by when they were last sent
 * seckill:{TAG}:SHARD:gN:transfers   hash  transfer id -> sku|units|receiver|epoch millis, until it is settled
 * seckill:{TAG}:SHARD:gN:seen        set   the ids of transfers that were given or received here, and of used proofs
 * seckill:{SALE}:0:line              hash  drawn, arrivals, pausedAt, pausedFor, nextTurnAt, loadedAt, alternatives,
 *                                          served:SKU QUANTITY, person:PERSON -> their latest account
 * seckill:{SALE}:0:tickets           hash  buyer id -> {@link TicketText}
 * seckill:{SALE}:0:waiting           zset  those who wait, ordered by the members' text
 * seckill:{SALE}:0:tokens            zset  sku|quantity|order|buyer id, by expiry
 * seckill:{SALE}:0:ticket-outbox     zset  version|buyer id that Kafka has not acknowledged, by when it was last sent
 * seckill:{SALE}:0:joiners           list  the fingerprint of each buyer who has a ticket, for the gateways
 * </pre>
 *
 * The line belongs to no generation, so it outlives a rebuild; {@code line-prelude.lua} has its formats.
 *
 * <p>Shard 0's tag is the sale's id, so its head can be found knowing nothing else about the sale. The others' tags are
 * chosen to lie evenly spaced round the cluster's slots, which spreads them evenly over any number of nodes.
 *
 * <p>A sale in a campaign has its keys beside the campaign's counts, so that one script checks both. They begin as
 * {@link CampaignShard} says, and {@code seckill:{SALE}:0:head} holds only the field {@code campaign}.
 */
public final class ShardKeys {
    static final String SALES = "seckill:sales";

    private static final int SLOT_TOLERANCE = 32;

    private final int shard;
    private final long generation;
    private final String shardPrefix;
    private final String prefix;
    private final boolean withLine;
    private final @Nullable CampaignShard campaign;
    private final List<String> all;

    private ShardKeys(
            String shardPrefix, int shard, long generation, boolean withLine, @Nullable CampaignShard campaign) {
        this.withLine = withLine;
        this.shard = shard;
        this.generation = generation;
        this.shardPrefix = shardPrefix;
        this.campaign = campaign;
        this.prefix = shardPrefix + 'g' + generation + ':';
        this.all = campaign == null
                ? own()
                : Stream.concat(own().stream(), Stream.of(campaign.key())).toList();
    }

    static List<ShardKeys> of(String saleId, int shards, long generation, boolean withLine) {
        return IntStream.range(0, shards)
                .mapToObj(shard -> new ShardKeys(shardPrefix(saleId, shard, shards), shard, generation, withLine, null))
                .toList();
    }

    static List<ShardKeys> inCampaign(String campaignId, String saleId, int shards, long generation, boolean withLine) {
        return CampaignShard.of(campaignId, shards).stream()
                .map(shard -> new ShardKeys(shard.prefixOf(saleId), shard.number(), generation, withLine, shard))
                .toList();
    }

    static String firstHead(String saleId) {
        return shardPrefix(saleId, 0, 1) + "head";
    }

    static String firstHead(String campaignId, String saleId) {
        return inCampaign(campaignId, saleId, 1, 0, false).get(0).head();
    }

    static String lock(String saleId) {
        return "seckill:{" + saleId + "}:lock";
    }

    static String passedCaptcha(String proofId) {
        return "seckill:captcha:" + proofId;
    }

    static String gatherer(String saleId, String sku) {
        return "seckill:{" + saleId + "}:gatherer:" + sku;
    }

    static String shardPrefix(String name, int shard, int shards) {
        return "seckill:{" + tag(name, shard, shards) + "}:" + shard + ':';
    }

    private static String tag(String saleId, int shard, int shards) {
        int wanted = SlotHash.getSlot(saleId) + shard * SlotHash.SLOT_COUNT / shards;
        String tag = saleId;
        for (int salt = 0;
                Math.floorMod(SlotHash.getSlot(tag) - wanted, SlotHash.SLOT_COUNT) >= SLOT_TOLERANCE;
                salt++) {
            tag = saleId + '~' + salt;
        }
        return tag;
    }

    public ShardKeys inGeneration(long other) {
        return new ShardKeys(shardPrefix, shard, other, withLine, campaign);
    }

    public int shard() {
        return shard;
    }

    public long generation() {
        return generation;
    }

    String head() {
        return shardPrefix + "head";
    }

    public String sale() {
        return prefix + "sale";
    }

    public String outbox() {
        return prefix + "outbox";
    }

    String line() {
        return shardPrefix + "line";
    }

    String ticketOutbox() {
        return shardPrefix + "ticket-outbox";
    }

    /** In the order that {@code prelude.lua} names them. */
    public List<String> all() {
        return all;
    }

    /** All but the campaign's. */
    List<String> own() {
        return Stream.of(List.of(head()), ofGeneration(), ofLine())
                .flatMap(List::stream)
                .toList();
    }

    List<String> ofGeneration() {
        return List.of(
                sale(),
                prefix + "claims",
                prefix + "buyers",
                prefix + "winners",
                outbox(),
                prefix + "transfers",
                prefix + "seen");
    }

    private List<String> ofLine() {
        return withLine
                ? Stream.of("line", "tickets", "waiting", "tokens", "ticket-outbox", "joiners")
                        .map(name -> shardPrefix + name)
                        .toList()
                : List.of();
    }
}
