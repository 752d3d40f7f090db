package io.seckill.engine.list;

import io.seckill.common.wire.sale.ListProgress;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.RedisStore;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record ListController(RedisStore redis) {
    /** How far Redis has come. A list that it lacks has the version 0. */
    @GetMapping("/internal/v1/lists/{name}")
    Mono<ListProgress> progress(@PathVariable String name) {
        return new BuyerListScript(redis, new ListKeys(name))
                .head()
                .map(head -> new ListProgress(name, head.version(), head.changes(), true, head.size()))
                .defaultIfEmpty(new ListProgress(name, 0, 0, false, 0));
    }
}
