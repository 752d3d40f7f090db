package io.seckill.orders.worker;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.checkout.CheckoutCalls;
import io.seckill.orders.payment.RefundCalls;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.Providers;
import io.seckill.orders.reconciliation.InquiryCalls;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Each provider has threads of its own, so that one that is away holds up no other. */
@Component
class ProviderWorkers implements DisposableBean {
    private final Map<String, ProviderWorker> workers = new HashMap<>();

    ProviderWorkers(
            Providers providers,
            WorkerMapper rows,
            CheckoutCalls checkouts,
            RefundCalls refunds,
            InquiryCalls inquiries,
            Clock clock) {
        for (Provider provider : providers.all()) {
            workers.put(provider.name(), new ProviderWorker(provider, rows, checkouts, refunds, inquiries, clock));
        }
    }

    @Bean
    Job callingProviders() {
        String withWork = workers.keySet().stream()
                .map(name -> " UNION ALL " + WorkerMapper.HAS_WORK.replace(":provider", "" + Literal.of(name)))
                .collect(Collectors.joining("", "SELECT '' AS subject FROM DUAL WHERE FALSE", ""));
        return Job.of("Calling a provider", withWork, this::step)
                .every(Duration.ofMillis(250))
                .atOnce(Math.max(1, workers.size()));
    }

    private void step(Claim claim) throws InterruptedException {
        requireNonNull(workers.get(claim.subject())).callUntilIdle(claim);
    }

    @Override
    public void destroy() {
        workers.values().forEach(ProviderWorker::close);
    }
}
