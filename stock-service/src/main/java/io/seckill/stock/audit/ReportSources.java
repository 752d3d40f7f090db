package io.seckill.stock.audit;

import feign.FeignException;
import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import org.springframework.stereotype.Component;

/** The three places that know of a sale's purchases. */
@Component
record ReportSources(Sales sales, Reservations ledger, SeckillClient redis, OrderClient orders) {
    SaleCounts read(String saleId) {
        SaleView view = sales.view(saleId);
        Balance inRedis;
        LineCounts line = LineCounts.NONE;
        try {
            inRedis = view.state() == SaleState.CLOSED ? null : redis.balance(saleId);
            if (inRedis != null && view.sale().hasLine()) {
                line = redis.line(saleId);
            }
        } catch (FeignException | ProblemException e) {
            inRedis = null;
        }
        return new SaleCounts(
                view, inRedis, line, ledger.balance(saleId), orders.totals(saleId, FeignCalls.patiently()));
    }
}
