package io.seckill.orders.address;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.NewAddress;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.sale.SalePages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AddressController(Orders orders, SalePages sales, Changes changes, Feed feed, TransactionTemplate transaction) {

    @PostMapping("/internal/v1/addresses")
    List<CallAnswer> addresses(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<Address> batch =
                new OrderBatch<>(orders, calls, alone, call -> Address.parse(Fields.parse(call.bodyBytes())));
        // Before any lock, since it may ask seckill-service.
        batch.read();
        batch.handBackUnless(order -> sales.isKnown(order.saleId()));
        batch.answer((call, address, order) -> {
            requireShipsTo(order.saleId(), address.country());
            return null;
        });
        batch.change(transaction, () -> give(batch));
        return feed.onceAllPublished(batch.answers());
    }

    private void give(OrderBatch<Address> batch) {
        List<NewAddress> given = new ArrayList<>();
        batch.answer((call, address, order) -> {
            Orders.requireVerdict(order);
            String json = Json.text(address);
            if (!isAChange(order, json)) {
                return order;
            }
            if (order.status() == OrderStatus.PAID && order.address() != null) {
                throw Code.CONFLICT.exception("The order is PAID, so only the shop can change its address.");
            }
            given.add(new NewAddress(order.id(), json, call.buyer().network()));
            return null;
        });
        if (!given.isEmpty()) {
            store(batch.orders(), given);
            Map<String, Order> changed =
                    orders.stored(given.stream().map(NewAddress::orderId).toList());
            batch.answer((call, address, order) -> changed.get(order.id()));
            feed.positionIfFree();
        }
    }

    /** The record of the change does not have the address, which an erasure could not find there. */
    @PutMapping("/admin/v1/orders/{id}/address")
    Order correct(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        Fields fields = Fields.parse(body);
        Address address = Address.parse(fields, "reason", "expected");
        Author author = new Author(operator, fields.reason());
        Order seen = orders.get(id);
        requireShipsTo(seen.saleId(), address.country());
        String json = Json.text(address);
        return feed.oncePublished(requireNonNull(transaction.execute(status -> {
            Order order = orders.lock(seen);
            if (!isAChange(order, json)) {
                return order;
            }
            if (Erasure.isErased(order.buyerId())) {
                throw Code.CONFLICT.exception("The order's buyer has been erased, so it takes no address.");
            }
            EditConflict.refuseIfOutdated("address", given -> Address.with(order.address(), given), fields);
            changes.record(author, "order.addressed", order.id(), "", Map.of());
            store(List.of(order), List.of(new NewAddress(id, json, null)));
            return orders.lock(order);
        })));
    }

    /** Throws if it is one that the order's status does not allow. */
    private static boolean isAChange(Order order, String json) {
        if (json.equals(order.address())) {
            return false;
        }
        if (order.status() != OrderStatus.AWAITING_PAYMENT && order.status() != OrderStatus.PAID) {
            throw Code.CONFLICT.exception("The order is " + order.status() + ", so its address cannot be changed.");
        }
        return true;
    }

    private void store(List<Order> locked, List<NewAddress> addresses) {
        orders.setAddresses(addresses);
        orders.announceAll(locked.stream().map(Order::seq).toList(), EventType.ADDRESSED, null);
    }

    private void requireShipsTo(String saleId, String country) {
        List<String> countries =
                sales.find(saleId).map(SeckillClient.SalePage::countries).orElse(null);
        if (countries != null && !countries.contains(country)) {
            throw Fields.invalidField(
                    "country", "is " + country + ", and this sale ships only to " + String.join(", ", countries));
        }
    }
}
