package io.seckill.gateway.shield;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.reactive.RestingTimer;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.sale.Lease;
import io.seckill.gateway.upstream.ServiceClient;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Answers from memory for those who have nothing and can get nothing, so that they cost the services behind nothing. */
@Component
public class Shield {
    private static final Duration FIRST_LEASE_WAIT = Duration.ofSeconds(1);

    private final RestingTimer timer = new RestingTimer("leases", Duration.ofMillis(50), this::renewLeases);
    private final ServiceClient seckill;
    private final LongAdder checked = new LongAdder();
    private final Function<String, LongAdder> checks;
    private final Function<String, Counter> refusals;
    private final Cache<String, LeaseRenewal> renewals = whileInUse();
    private final Cache<String, LeaseRenewal> lines = whileInUse();

    Shield(ServiceClient seckill, MeterRegistry meters, WarmUpSales warmUp) {
        this.seckill = seckill;
        this.checks = warmUp.choose(checked, new LongAdder());
        this.refusals = warmUp.metered(meters.counter("seckill.shield.refusals"), unseen -> unseen.counter("unseen"));
    }

    private static Cache<String, LeaseRenewal> whileInUse() {
        return Caffeine.newBuilder()
                .expireAfterAccess(Duration.ofSeconds(15))
                .maximumSize(1_000)
                .executor(Runnable::run)
                .build();
    }

    private LeaseRenewal follow(String saleId) {
        timer.wake();
        return renewals.get(saleId, id -> new LeaseRenewal(cursor -> seckill.lease(id, cursor), System::nanoTime));
    }

    /** A crowd that is first to buy here waits for one lease together. Null if there is nothing to wait for. */
    public @Nullable Mono<Void> firstLease(String saleId) {
        LeaseRenewal renewal = follow(saleId);
        if (renewal.firstAnswer().isDone()) {
            return null;
        }
        renewal.renewIfDue();
        return Mono.fromFuture(renewal.firstAnswer(), true)
                .timeout(FIRST_LEASE_WAIT, Mono.empty())
                .then();
    }

    /** Null if it is to be forwarded. */
    public @Nullable Problem refusalOfPurchase(String saleId, String buyerId, byte[] body) {
        Problem refusal = follow(saleId).refusal(buyerId, body);
        checks.apply(saleId).increment();
        refusals.apply(saleId).increment(refusal == null ? 0 : 1);
        return refusal;
    }

    /** Null if it is to be forwarded. A lease keeps a full line closed for its time, so it is taken only for a crowd. */
    public @Nullable Problem refusalOfJoin(String saleId, String buyerId, byte[] body) {
        LeaseRenewal renewal =
                lines.get(saleId, id -> new LeaseRenewal(cursor -> seckill.lineLease(id, cursor), System::nanoTime));
        checks.apply(saleId).increment();
        renewal.renewIfCrowded();
        return renewal.refusal(buyerId, body);
    }

    /** Null unless the buyer is known to have won nothing, and to stand like all others who have not. */
    public Lease.@Nullable Newcomer newcomer(String saleId, String buyerId) {
        return follow(saleId).newcomer(buyerId);
    }

    /** True unless a lease has said that the sale reads no claims of its buyers' tokens. */
    public boolean mayReadClaims(String saleId) {
        LeaseRenewal renewal = renewals.getIfPresent(saleId);
        return renewal == null || renewal.mayReadClaims();
    }

    /** How many real purchases and joins it has seen. */
    public long checked() {
        return checked.sum();
    }

    /** True while it follows any sale. */
    private boolean renewLeases() {
        renewals.asMap().forEach((saleId, renewal) -> {
            if (renewal.isFutile()) {
                renewals.invalidate(saleId);
            } else {
                renewal.renewIfDue();
            }
        });
        renewals.cleanUp();
        return !renewals.asMap().isEmpty();
    }
}
