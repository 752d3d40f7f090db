package io.seckill.orders.worker;

import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.checkout.CheckoutCalls;
import io.seckill.orders.payment.RefundCalls;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.Providers;
import io.seckill.orders.reconciliation.InquiryCalls;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** The calls that are due at the providers. Each has a worker of its own, so that one that is away holds up no other. */
@Component
record ProviderCalls(
        Providers providers,
        WorkerMapper rows,
        CheckoutCalls checkouts,
        RefundCalls refunds,
        InquiryCalls inquiries,
        Clock clock) {
    @Bean
    Job callingProviders() {
        String withWork = providers.names().stream()
                .map(name -> " UNION ALL " + WorkerMapper.HAS_WORK.replace(":provider", "" + Literal.of(name)))
                .collect(Collectors.joining("", "SELECT '' AS subject FROM DUAL WHERE FALSE", ""));
        return Job.of("Calling a provider", withWork, claim -> new ProviderWorker(this, claim).callUntilIdle())
                .every(Duration.ofMillis(250))
                .atOnce(Math.max(1, providers.names().size()));
    }

    List<WorkerMapper.Due> due(Provider provider, int mostOfAKind) {
        return rows.due(provider.name(), clock.instant(), mostOfAKind);
    }

    void make(Provider provider, WorkerMapper.Due due) {
        switch (due.kind()) {
            case OPEN, CLOSE, LOOK -> checkouts.call(provider, due.seq());
            case REFUND -> refunds.call(provider, due.seq());
            case FOLLOW, RECONCILE -> inquiries.call(provider, due.seq());
        }
    }
}
