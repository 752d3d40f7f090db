package io.seckill.gateway.limit;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.redis.RedisFailures;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Buyers who hit their rate limit: risky for ten minutes, and blocked if they keep at it. Gateways pool their counts in
 * Redis twice a second and answer from memory. Addresses are never marked, since many buyers share one.
 */
@Component
public class TemporaryBlocks {

    private static final Duration RISKY_FOR = Duration.ofMinutes(10);
    private static final int MOST_REMEMBERED = 500_000;

    public record Block(String buyerId, Instant until) {}

    private final RetriedTask task = new RetriedTask("Sharing rate-limit refusals through Redis");
    private final Map<String, Long> unshared = new ConcurrentHashMap<>();
    private final Cache<String, Instant> riskyUntil = Caffeine.newBuilder()
            .expireAfterWrite(RISKY_FOR)
            .maximumSize(MOST_REMEMBERED)
            .build();
    private final Cache<String, Instant> blockedUntil;
    private final BlocksScript shared;
    private final LimitSettings settings;
    private final Clock clock;
    private String lastRead = "0-0";

    TemporaryBlocks(ReactiveStringRedisTemplate redis, LimitSettings settings, Clock clock) {
        this.clock = clock;
        this.shared = new BlocksScript(redis, clock);
        this.settings = settings;
        this.blockedUntil = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofSeconds(settings.blockSeconds()))
                .maximumSize(MOST_REMEMBERED)
                .build();
    }

    void refused(String buyerId) {
        if (unshared.size() < MOST_REMEMBERED) {
            unshared.merge(buyerId, 1L, Long::sum);
        }
    }

    public BuyerRisk risk(String buyerId) {
        if (block(buyerId).isPresent()) {
            return BuyerRisk.BLOCKED;
        }
        return isAhead(riskyUntil.getIfPresent(buyerId)) || unshared.containsKey(buyerId)
                ? BuyerRisk.RISKY
                : BuyerRisk.GOOD;
    }

    public Optional<Block> block(String buyerId) {
        return Optional.ofNullable(blockedUntil.getIfPresent(buyerId))
                .filter(this::isAhead)
                .map(until -> new Block(buyerId, until));
    }

    public Page<Block> page(ListQuery query) {
        String after = query.afterText();
        return query.page(
                blockedUntil.asMap().keySet().stream()
                        .filter(id -> id.compareTo(after) > 0)
                        .sorted()
                        .flatMap(id -> block(id).stream())
                        .limit(query.rowsToFetch())
                        .toList(),
                Block::buyerId);
    }

    public Mono<Void> lift(String buyerId) {
        return shared.lift(buyerId)
                .onErrorMap(RedisFailures::toProblem)
                .doOnSuccess(done -> blockedUntil.invalidate(buyerId));
    }

    /** The other gateways learn of it from a mark that has only the id's hash. */
    public Mono<Void> erase(String buyerId) {
        return Mono.defer(() -> {
                    unshared.remove(buyerId);
                    riskyUntil.invalidate(buyerId);
                    blockedUntil.invalidate(buyerId);
                    return shared.erase(buyerId, Erasure.PREFIX + Erasure.hashOf(buyerId));
                })
                .onErrorMap(RedisFailures::toProblem);
    }

    @Scheduled(fixedDelay = 500)
    void share() {
        task.attempt(() -> {
            for (int batch = 0; batch <= unshared.size() / BlocksScript.MOST_PER_CALL && !unshared.isEmpty(); batch++) {
                sendCounts();
            }
        });
        task.drain(this::readMarks);
    }

    private void sendCounts() {
        Map<String, Long> counts = new HashMap<>();
        for (String buyerId :
                unshared.keySet().stream().limit(BlocksScript.MOST_PER_CALL).toList()) {
            riskyUntil.put(buyerId, clock.instant().plus(RISKY_FOR));
            counts.put(buyerId, unshared.remove(buyerId));
        }
        shared.count(counts, settings, RISKY_FOR).block();
    }

    private boolean readMarks() {
        List<BlocksScript.Mark> marks =
                requireNonNull(shared.marksAfter(lastRead).collectList().block());
        for (BlocksScript.Mark mark : marks) {
            lastRead = mark.id();
            if (mark.until().equals(Instant.EPOCH) && Erasure.isErased(mark.buyerId())) {
                List.of(blockedUntil, riskyUntil)
                        .forEach(marked -> marked.asMap()
                                .keySet()
                                .removeIf(id -> mark.buyerId().endsWith(Erasure.hashOf(id))));
            } else {
                (mark.risk() == BuyerRisk.BLOCKED ? blockedUntil : riskyUntil).put(mark.buyerId(), mark.until());
            }
        }
        return marks.size() == BlocksScript.MOST_PER_CALL;
    }

    private boolean isAhead(@Nullable Instant time) {
        return time != null && time.isAfter(clock.instant());
    }
}
