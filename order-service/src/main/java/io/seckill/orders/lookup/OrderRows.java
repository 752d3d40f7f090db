package io.seckill.orders.lookup;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.Json;
import io.seckill.orders.address.Address;
import io.seckill.orders.order.Order;
import io.seckill.orders.payment.Payment;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Orders as the rows of an export, with amounts in major units. */
final class OrderRows {
    static final List<String> COLUMNS = List.of(
            "id",
            "saleId",
            "buyerId",
            "sku",
            "quantity",
            "unitPrice",
            "total",
            "currency",
            "status",
            "createdAt",
            "payBy",
            "metadata",
            "test",
            "voided",
            "paymentReference",
            "paymentProvider",
            "paidAt",
            "paidAmount",
            "refunded",
            "shippingFee",
            "addressName",
            "addressPhone",
            "addressCountry",
            "addressRegion",
            "addressCity",
            "addressPostalCode",
            "addressLine1",
            "addressLine2");

    private OrderRows() {}

    /** A value for each of the columns: a number, a time or text. */
    static List<Object> cells(Order order, @Nullable Payment paidBy) {
        int decimals = Currency.getInstance(order.currency()).getDefaultFractionDigits();
        Address to = order.address() == null ? null : Json.read(order.address(), Address.class);
        return List.of(
                order.id(),
                order.saleId(),
                order.buyerId(),
                order.sku(),
                BigDecimal.valueOf(order.quantity()),
                BigDecimal.valueOf(order.unitPrice(), decimals),
                BigDecimal.valueOf(order.total(), decimals),
                order.currency(),
                order.status().name(),
                order.createdAt(),
                cell(order, Order::payBy),
                order.metadata(),
                Boolean.toString(order.test()),
                Boolean.toString(order.voided()),
                cell(paidBy, Payment::reference),
                cell(paidBy, Payment::provider),
                cell(paidBy, payment -> requireNonNullElse(payment.paidAt(), payment.reportedAt())),
                cell(paidBy, payment -> BigDecimal.valueOf(payment.amount(), decimals)),
                BigDecimal.valueOf(paidBy == null ? 0 : paidBy.refunded(), decimals),
                BigDecimal.valueOf(order.shippingFee(), decimals),
                cell(to, Address::name),
                cell(to, Address::phone),
                cell(to, Address::country),
                cell(to, Address::region),
                cell(to, Address::city),
                cell(to, Address::postalCode),
                cell(to, Address::line1),
                cell(to, Address::line2));
    }

    private static <T> Object cell(@Nullable T source, Function<T, @Nullable Object> part) {
        return source == null ? "" : requireNonNullElse(part.apply(source), "");
    }
}
