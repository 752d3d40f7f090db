package io.seckill.orders.correction;

import io.seckill.common.wire.correction.Extension;
import io.seckill.common.wire.correction.OrdersToVoid;
import io.seckill.common.wire.correction.VoidedOrders;
import io.seckill.orders.feed.Feed;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/v1/sales/{saleId}")
record CorrectionController(Voids voids, Extensions extensions, Feed feed, TransactionTemplate transaction) {
    /** stock-service goes on only once the batch would outlive a restore. */
    @PostMapping("/voids")
    VoidedOrders voidSome(@RequestBody OrdersToVoid some) {
        VoidedOrders voided = transaction.execute(status -> voids.apply(some));
        if (!some.dryRun()) {
            feed.publish();
        }
        return voided;
    }

    @PostMapping("/extensions")
    Extension.Result extend(@PathVariable String saleId, @RequestBody Extension extension) {
        return feed.oncePublished(new Extension.Result(extensions.extend(saleId, extension)));
    }
}
