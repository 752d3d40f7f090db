package io.seckill.orders.address;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.sale.SalePages;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AddressController(Orders orders, SalePages sales, Changes changes, Feed feed, TransactionTemplate transaction) {

    @PutMapping("/api/v1/orders/{id}/address")
    Order give(
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestHeader(name = InternalHeaders.NETWORK, required = false) @Nullable String network,
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body) {
        Address address = Address.parse(Fields.parse(body));
        return set(orders.getOwn(id, buyer), address, network, order -> {
            if (order.status() == OrderStatus.PAID && order.address() != null) {
                throw Code.CONFLICT.exception("The order is PAID, so only the shop can change its address.");
            }
        });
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
        return set(orders.get(id), address, null, order -> {
            if (Erasure.isErased(order.buyerId())) {
                throw Code.CONFLICT.exception("The order's buyer has been erased, so it takes no address.");
            }
            EditConflict.refuseIfOutdated("address", given -> Address.with(order.address(), given), fields);
            changes.record(author, "order.addressed", order.id(), "", Map.of());
        });
    }

    private Order set(Order seen, Address address, @Nullable String network, Consumer<Order> beforeAChange) {
        requireShipsTo(seen.saleId(), address.country());
        String json = Json.text(address);
        return feed.oncePublished(requireNonNull(transaction.execute(status -> {
            Order order = orders.lock(seen);
            if (json.equals(order.address())) {
                return order;
            }
            if (order.status() != OrderStatus.AWAITING_PAYMENT && order.status() != OrderStatus.PAID) {
                throw Code.CONFLICT.exception("The order is " + order.status() + ", so its address cannot be changed.");
            }
            beforeAChange.accept(order);
            orders.setAddress(order.id(), json, network);
            orders.announce(order, EventType.ADDRESSED, null);
            return orders.lock(order);
        })));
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
