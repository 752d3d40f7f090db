package io.seckill.orders.worker;

import io.seckill.orders.checkout.CheckoutCalls;
import io.seckill.orders.payment.RefundCalls;
import io.seckill.orders.provider.Providers;
import io.seckill.orders.reconciliation.InquiryCalls;
import java.time.Clock;
import java.util.List;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Each provider has threads of its own, so that one that is away holds up no other. */
@Component
class ProviderWorkers implements DisposableBean {
    private final List<ProviderWorker> workers;

    ProviderWorkers(
            Providers providers,
            WorkerMapper rows,
            CheckoutCalls checkouts,
            RefundCalls refunds,
            InquiryCalls inquiries,
            Clock clock) {
        workers = providers.all().stream()
                .map(provider -> new ProviderWorker(provider, rows, checkouts, refunds, inquiries, clock))
                .toList();
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        workers.forEach(ProviderWorker::start);
    }

    @Override
    public void destroy() {
        workers.forEach(ProviderWorker::close);
    }
}
