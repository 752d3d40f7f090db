package io.seckill.stock.list;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.change.Author;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;

/** Takes an erased buyer off every list, in MySQL and in Redis. A block that has come in between stays. */
@Component
public record MemberErasure(BuyerLists lists, ListMapper mapper, SeckillClient redis, Clock clock) {

    public void takeOff(String buyerId) {
        takeOff(mapper.listsWith(buyerId), buyerId);
    }

    /** In a recovery. Such a list has the backup's members, of which the erasure knew nothing. */
    public void takeOffLostUploads(String buyerId) {
        takeOff(mapper.withLostUpload(), buyerId);
    }

    private void takeOff(List<String> names, String buyerId) {
        names.stream()
                .filter(name -> !name.equals(ListProgress.BLOCKED))
                .forEach(name -> lists.setMember(name, buyerId, false, Author.system(null)));
    }

    /** False while Redis still needs the changes that name them. It is then to be called again. */
    public boolean eraseTraces(String buyerId) {
        mapper.removeFromReplaced(buyerId, clock.instant());
        boolean inRedis = mapper.lastChangesOf(buyerId).stream().allMatch(this::isInRedis);
        if (inRedis) {
            mapper.blankChanges(buyerId);
        }
        return inRedis;
    }

    private boolean isInRedis(ListProgress change) {
        ListProgress reached = redis.list(change.name());
        return reached.version() > change.version()
                || (reached.version() == change.version() && reached.changes() >= change.changes());
    }
}
