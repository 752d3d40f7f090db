package io.seckill.stock.list;

import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.change.Author;
import java.time.Clock;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Takes an erased buyer off every list, in MySQL and in Redis. A block that has come in between stays. */
@Component
public class MemberErasure {
    @FeignClient(name = "seckill", contextId = "lists", url = "http://seckill")
    interface Redis {
        @GetMapping("/internal/v1/lists/{name}")
        ListProgress progress(@PathVariable String name);
    }

    private final BuyerLists lists;
    private final ListMapper mapper;
    private final Redis redis;
    private final Clock clock;

    MemberErasure(BuyerLists lists, ListMapper mapper, Redis redis, Clock clock) {
        this.lists = lists;
        this.mapper = mapper;
        this.redis = redis;
        this.clock = clock;
    }

    /** False while Redis still needs the changes that name them. It is then to be called again. */
    public boolean erase(String buyerId) {
        mapper.listsWith(buyerId).stream()
                .filter(name -> !name.equals(ListProgress.BLOCKED))
                .forEach(name -> lists.setMember(name, buyerId, false, Author.system(null)));
        mapper.removeFromReplaced(buyerId, clock.instant());
        boolean inRedis = mapper.lastChangesOf(buyerId).stream().allMatch(this::isInRedis);
        if (inRedis) {
            mapper.blankChanges(buyerId);
        }
        return inRedis;
    }

    private boolean isInRedis(ListProgress change) {
        ListProgress reached = redis.progress(change.name());
        return reached.version() > change.version()
                || (reached.version() == change.version() && reached.changes() >= change.changes());
    }
}
