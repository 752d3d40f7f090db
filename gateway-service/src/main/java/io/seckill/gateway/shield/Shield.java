package io.seckill.gateway.shield;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.reactive.RestingTimer;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.problem.Problem;
import io.seckill.gateway.upstream.ServiceClient;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Refuses hopeless purchases from memory, so that the crowd of losers costs the services behind nothing. */
@Component
public class Shield {
    private static final Duration FIRST_LEASE_WAIT = Duration.ofSeconds(1);

    private final RestingTimer timer = new RestingTimer("leases", Duration.ofMillis(50), this::renewLeases);
    private final ServiceClient seckill;
    private final LongAdder checked = new LongAdder();
    private final Function<String, LongAdder> checks;
    private final Function<String, Counter> refusals;
    private final Cache<String, LeaseRenewal> renewals = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(15))
            .maximumSize(1_000)
            .executor(Runnable::run)
            .build();

    Shield(ServiceClient seckill, MeterRegistry meters, WarmUpSales warmUp) {
        this.seckill = seckill;
        this.checks = warmUp.choose(checked, new LongAdder());
        this.refusals = warmUp.metered(meters.counter("seckill.shield.refusals"), unseen -> unseen.counter("unseen"));
    }

    /** Starts following the sale. A crowd that is first to ask for it here waits for one lease together. */
    public Mono<Void> follow(String saleId) {
        LeaseRenewal renewal =
                renewals.get(saleId, id -> new LeaseRenewal(cursor -> seckill.lease(id, cursor), System::nanoTime));
        timer.wake();
        if (renewal.firstAnswer().isDone()) {
            return Mono.empty();
        }
        renewal.renewIfDue();
        return Mono.fromFuture(renewal.firstAnswer(), true)
                .timeout(FIRST_LEASE_WAIT, Mono.empty())
                .then();
    }

    public boolean follows(String saleId) {
        return renewals.getIfPresent(saleId) != null;
    }

    /** True unless a lease has said that the sale reads no claims of its buyers' tokens. */
    public boolean mayReadClaims(String saleId) {
        LeaseRenewal renewal = renewals.getIfPresent(saleId);
        return renewal == null || renewal.mayReadClaims();
    }

    /** Whether anyone might be refused now. That is never so before {@link #follow}. */
    public boolean isUp(String saleId) {
        LeaseRenewal renewal = renewals.getIfPresent(saleId);
        return renewal != null && renewal.isUp();
    }

    /** The refusal, or null to forward. It counts nothing. */
    public @Nullable Problem refusal(String saleId, String buyerId, byte[] body) {
        LeaseRenewal renewal = renewals.getIfPresent(saleId);
        return renewal == null ? null : renewal.refusal(buyerId, body);
    }

    public void count(String saleId, boolean refused) {
        checks.apply(saleId).increment();
        refusals.apply(saleId).increment(refused ? 1 : 0);
    }

    /** How many real purchases it has seen. */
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
