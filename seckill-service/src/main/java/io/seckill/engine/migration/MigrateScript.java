package io.seckill.engine.migration;

import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import java.util.List;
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
public record MigrateScript(RedisStore redis, LoadedSales loaded) implements InitializingBean {
    private static final Lua LUA = Lua.unguarded("migration/migrate");

    @Override
    public void afterPropertiesSet() {
        orInRebuild(loaded.ids()
                        .flatMapIterable(ids -> ids)
                        .flatMap(id -> orInRebuild(loaded.fresh(id).flatMap(this::run)), 16)
                        .then())
                .block();
    }

    private static Mono<Void> orInRebuild(Mono<Void> conversion) {
        return conversion
                .doOnError(failure -> LoggerFactory.getLogger(MigrateScript.class)
                        .warn("A sale that is in an earlier format will be converted in a rebuild", failure))
                .onErrorComplete();
    }

    public Mono<Void> run(LoadedSale sale) {
        return sale.onEachShard(shard -> {
                    List<String> rules = SaleRules.arguments(sale.definition(), shard);
                    return Mono.just("start")
                            .expand(cursor -> redis.run(LUA, shard, cursor, rules.subList(1, rules.size()))
                                    .map(Reply::word)
                                    .filter(next -> !next.equals("DONE")))
                            .last();
                })
                .then();
    }
}
