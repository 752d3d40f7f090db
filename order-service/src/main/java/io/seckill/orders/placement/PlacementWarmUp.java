package io.seckill.orders.placement;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.warmup.SampleEvents;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.orders.payment.PaymentWarmUp;
import java.time.Clock;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores and pays made-up orders in a transaction that is rolled back. */
@Component
record PlacementWarmUp(
        PlacementListener listener,
        PaymentWarmUp payments,
        TransactionTemplate transaction,
        SeckillClient seckill,
        Clock clock)
        implements WarmUpLoad {

    @Override
    public void round() {
        List<ConsumerRecord<String, byte[]>> batch = SampleEvents.records(
                Topics.VERDICTS,
                SampleEvents.purchases(clock.instant()).stream()
                        .map(purchase -> new Verdict(purchase, Verdict.Outcome.HELD, null, 900, 30, null))
                        .toList());
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            payments.pay(listener.decide(batch));
        });
    }

    @Override
    public long realWork() {
        return listener.consumed();
    }

    @Override
    public NextStart nextStart() {
        return seckill.nextStart();
    }
}
