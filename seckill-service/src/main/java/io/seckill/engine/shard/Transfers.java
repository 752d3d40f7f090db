package io.seckill.engine.shard;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The steps of a transfer: give, receive, settle. Each is safe to repeat, so any copy can finish what another began. */
@Component
public record Transfers(RedisStore redis) {
    public Mono<Transfer> give(String id, String sku, long needed, ShardKeys giver, ShardKeys receiver) {
        return new GiveScript(id, sku, needed, receiver).run(redis, giver);
    }

    public Mono<Void> settle(Transfer received) {
        return new SettleScript(received).run(redis);
    }

    public Mono<Void> finishOverdue(LoadedSale sale, Duration age) {
        return Flux.fromIterable(sale.shards())
                .flatMap(giver -> new ListTransfersScript(age).run(redis, sale, giver))
                .flatMapIterable(overdue -> overdue)
                .flatMap(transfer -> new ReceiveScript(transfer).run(redis).then(settle(transfer)))
                .then();
    }
}
