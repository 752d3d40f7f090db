package io.seckill.stock.sale;

import feign.FeignException;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes a sale under its row's lock, in step with its copy in Redis. The lock is never held across a call. */
@Component
public record SaleUpdater(
        Sales sales, SaleMapper mapper, SeckillClient seckill, SaleJournal journal, TransactionTemplate transaction) {
    private static final Logger log = LoggerFactory.getLogger(SaleUpdater.class);

    private static final int MOST_FENCES = 10;

    /** A fence, with the version that it lasts for. */
    private record Fence(long version, FencedSale redis) {}

    /** Rolls a change back, so that the row is free while seckill-service is asked. */
    private static final class FenceNeeded extends RuntimeException {
        FenceNeeded() {
            super("The change needs a fence", null, false, false);
        }
    }

    /** Gives a sale that the caller has locked and changed its next version, which Redis and Kafka follow. */
    public void changed(Sale sale) {
        mapper.advanceVersion(sale.id(), sale.version());
        journal.changed(sale.id());
    }

    /** A version that changes nothing. */
    public void liftFence(String id, long version) {
        mapper.advanceVersion(id, version);
    }

    /** Stores a step of a draw as a version. The step runs under the lock, and returns the raffle as it is to be. */
    public void changeRaffle(String id, BiFunction<Sale, Raffle, Raffle> step) {
        change(id, sale -> {
            Raffle before = sale.requireRaffle();
            Raffle after = step.apply(sale, before);
            mapper.setRaffle(id, after);
            return !after.equals(before);
        });
    }

    /** The change answers whether it changed anything. */
    SaleView change(String id, Predicate<Sale> change) {
        transaction.executeWithoutResult(status -> {
            Sale sale = sales.lock(id);
            if (change.test(sale)) {
                changed(sale);
            }
        });
        tellRedis(id);
        return sales.view(id);
    }

    /**
     * For a change that may ask for a fence, which keeps Redis from starting to sell by the old rules. The change is
     * then rolled back, and run again once the fence stands.
     */
    public SaleView changeFenced(String id, BiPredicate<Sale, Supplier<FencedSale>> change) {
        Fence fence = null;
        for (int fences = 0; ; fences++) {
            Fence standing = fence;
            try {
                return change(id, sale -> change.test(sale, () -> requireInForce(standing, sale)));
            } catch (FenceNeeded e) {
                if (fences == MOST_FENCES) {
                    throw Code.UNAVAILABLE.exception(
                            "The sale keeps changing, or is being rebuilt. Send the same request again.");
                }
                SaleDefinition current = sales.definition(id);
                fence = new Fence(current.version(), seckill.fence(id, current));
            }
        }
    }

    /** A new version lifts a fence, and a generation that is loaded after it has none. Neither can come while the row is locked. */
    private FencedSale requireInForce(@Nullable Fence fence, Sale locked) {
        if (fence == null
                || fence.version() != locked.version()
                || fence.redis().balance().generation() < mapper.snapshotGeneration(locked.id())) {
            throw new FenceNeeded();
        }
        return fence.redis();
    }

    /** This only saves time: seckill-service also looks for new versions by itself. */
    private void tellRedis(String id) {
        SaleDefinition sale = sales.definition(id);
        try {
            if (sale.phase() != Phase.CLOSED) {
                seckill.apply(id, sale);
            }
        } catch (FeignException | ProblemException e) {
            log.info("The sale {} reaches Redis once seckill-service can fetch it", id);
        }
    }
}
