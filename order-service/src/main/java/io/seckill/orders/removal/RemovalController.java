package io.seckill.orders.removal;

import java.util.Map;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RemovalController(TestOrders orders) {
    /** Removes some of a sale's test orders, and answers whether there may be more. */
    @DeleteMapping("/internal/v1/sales/{saleId}/test-orders")
    Map<String, Boolean> removeSome(@PathVariable String saleId) {
        boolean more =
                orders.announce(saleId).map(orders::removeSome).orElse(false) || orders.removeSomeTicketEvents(saleId);
        if (!more) {
            orders.removeTheRest(saleId);
        }
        return Map.of("more", more);
    }
}
