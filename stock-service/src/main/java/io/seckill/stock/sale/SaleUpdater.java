package io.seckill.stock.sale;

import feign.FeignException;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes a sale under its row's lock, in step with its copy in Redis. */
@Component
record SaleUpdater(Sales sales, SaleMapper mapper, SeckillClient seckill, TransactionTemplate transaction) {
    private static final Logger log = LoggerFactory.getLogger(SaleUpdater.class);

    /** The change answers whether it changed anything. */
    SaleView change(String id, Predicate<Sale> change) {
        transaction.executeWithoutResult(status -> {
            Sale sale = sales.lock(id);
            if (change.test(sale)) {
                mapper.advanceVersion(id, sale.version());
            }
        });
        tellRedis(id);
        return sales.view(id);
    }

    /** For a change that may need a {@link #fence}. A sale cannot be loaded while its row is locked. */
    SaleView changeLoaded(String id, Predicate<Sale> change) {
        tellRedis(id);
        return change(id, change);
    }

    /** Stops Redis from selling by the old rules before the new ones are committed. */
    FencedSale fence(Sale locked) {
        return seckill.fence(locked.id(), sales.definition(locked.id()));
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
