package io.seckill.engine.migration;

import io.seckill.common.migration.OldDefinitions;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.annotation.DependsOn;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Converts every open sale before this copy serves or sweeps it. One that is missed, or that an old snapshot brings back,
 * is not ready, and is converted in its rebuild. Any number of copies may do so at once.
 */
@Component
@DependsOn("waitForRedis")
public record MigrateScript(RedisStore redis) implements InitializingBean {
    private static final Lua LUA = Lua.unguarded("migration/migrate");

    @Override
    public void afterPropertiesSet() {
        orInRebuild(redis.saleIds()
                        .flatMapIterable(ids -> ids)
                        .flatMap(id -> orInRebuild(run(id)), 16)
                        .then())
                .block();
    }

    private static Mono<Void> orInRebuild(Mono<Void> conversion) {
        return conversion
                .doOnError(failure -> LoggerFactory.getLogger(MigrateScript.class)
                        .warn("A sale that is in an earlier format will be converted in a rebuild", failure))
                .onErrorComplete();
    }

    public Mono<Void> run(String saleId) {
        return redis.head(saleId)
                .flatMap(head -> head.definition() == null || head.loading() > 0
                        ? Mono.empty()
                        : run(LoadedSale.of(OldDefinitions.read(head.definition()), head.generation())));
    }

    public Mono<Void> run(LoadedSale sale) {
        return sale.onEachShard(shard -> Mono.just("start")
                        .expand(cursor -> redis.runWithoutTime(
                                        LUA, shard, SaleRules.arguments(sale.definition(), shard), cursor)
                                .map(Reply::word)
                                .filter(next -> !next.equals("DONE")))
                        .last())
                .then();
    }
}
