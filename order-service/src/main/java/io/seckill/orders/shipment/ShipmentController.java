package io.seckill.orders.shipment;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import java.util.Map;
import java.util.function.Predicate;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Both changes are made under the order's row lock, as a void is. */
@RestController
record ShipmentController(
        Orders orders, ShipmentMapper rows, Journal journal, Changes changes, TransactionTemplate transaction) {
    @PutMapping("/admin/v1/orders/{id}/shipment")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void report(@PathVariable String id) {
        change(id, order -> {
            if (order.status() != OrderStatus.PAID) {
                throw Orders.conflict(order, "should not be shipped");
            }
            return rows.add(id);
        });
    }

    /** It is recorded, since a void may then offer the units again. Shipments themselves would flood the changes. */
    @DeleteMapping("/admin/v1/orders/{id}/shipment")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdraw(@PathVariable String id, @RequestAttribute String operator) {
        change(id, order -> {
            boolean wasShipped = rows.remove(id);
            if (wasShipped) {
                changes.record(new Author(operator, null), "order.shipment_withdrawn", id, "", Map.of());
            }
            return wasShipped;
        });
    }

    private void change(String id, Predicate<Order> change) {
        Order seen = orders.get(id);
        transaction.executeWithoutResult(status -> {
            if (change.test(orders.lock(seen))) {
                journal.wrote(ShipmentMapper.SHIPMENTS, id);
            }
        });
    }
}
