package io.seckill.stock.ledger;

import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.SampleEvents;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Clock;
import java.util.List;
import org.apache.kafka.common.KafkaException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores tickets and decides purchases for a made-up sale in a transaction that is rolled back. The verdicts go to a topic that nobody reads. */
@Component
record LedgerWarmUp(
        LedgerBatchHandler handler,
        JdbcTemplate sql,
        TransactionTemplate transaction,
        LedgerMapper sales,
        WarmUpTopic topic,
        Clock clock)
        implements WarmUpLoad {

    @Override
    public void round() {
        List<Purchase> purchases = SampleEvents.purchases(clock.instant());
        String id = purchases.get(0).saleId();
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            sql.update(
                    "INSERT INTO products (sku, name, list_price, initial_stock, stock, available) VALUES (?, '', 0, 0, 0, 0)",
                    id);
            sql.update(
                    "INSERT INTO sales (id, terms, starts_at, shards, test, order_key, created_at) VALUES (?, ?, NOW(), 1, TRUE, '', NOW())",
                    id,
                    Json.text(SaleTerms.MADE_UP));
            sql.update(
                    "INSERT INTO sale_items (sale_id, sku, position, price, stock) VALUES (?, ?, 0, ?, ?)",
                    id,
                    id,
                    SampleEvents.PRICE,
                    SampleEvents.COUNT);
            handler.handle(
                    SampleEvents.records(
                            Topics.TICKETS,
                            purchases.stream().map(SampleEvents::ticket).toList()),
                    null);
            try {
                handler.handle(
                        SampleEvents.records(Topics.PURCHASES, purchases), topic.isUsable() ? Topics.WARM_UP : null);
            } catch (RuntimeException e) {
                if (!(NestedExceptionUtils.getMostSpecificCause(e) instanceof KafkaException)) {
                    throw e;
                }
                topic.giveUp(e);
            }
        });
    }

    @Override
    public long realWork() {
        return handler.consumed();
    }

    @Override
    public NextStart nextStart() {
        return new NextStart(sales.nextStart(clock.instant()));
    }
}
