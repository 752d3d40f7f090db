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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Orders as the rows of an export, with amounts in major units. */
final class OrderRows {
    private record Row(
            Order order, @Nullable Payment paidBy, @Nullable Address to) {
        BigDecimal money(long amount) {
            return BigDecimal.valueOf(
                    amount, Currency.getInstance(order.currency()).getDefaultFractionDigits());
        }

        /** Such as {@code adult x 2 at 10.00; child x 1 at 5.00}. */
        String lines() {
            return Stream.ofNullable(order.readLines())
                    .flatMap(List::stream)
                    .map(line -> line.rate() + " x " + line.quantity() + " at "
                            + money(line.unitPrice()).toPlainString())
                    .collect(Collectors.joining("; "));
        }
    }

    private record Column(String name, Function<Row, Object> cell) {}

    private static final List<Column> ALL = List.of(
            new Column("id", row -> row.order.id()),
            new Column("saleId", row -> row.order.saleId()),
            new Column("buyerId", row -> row.order.buyerId()),
            new Column("sku", row -> row.order.sku()),
            new Column("quantity", row -> BigDecimal.valueOf(row.order.quantity())),
            new Column("unitPrice", row -> row.money(row.order.unitPrice())),
            new Column("total", row -> row.money(row.order.total())),
            new Column("currency", row -> row.order.currency()),
            new Column("status", row -> row.order.status().name()),
            new Column("createdAt", row -> row.order.createdAt()),
            new Column("payBy", row -> cell(row.order, Order::payBy)),
            new Column("metadata", row -> row.order.metadata()),
            new Column("test", row -> Boolean.toString(row.order.test())),
            new Column("voided", row -> Boolean.toString(row.order.voided())),
            new Column("paymentReference", row -> cell(row.paidBy, Payment::reference)),
            new Column("paymentProvider", row -> cell(row.paidBy, Payment::provider)),
            new Column("paidAt", row -> cell(row.paidBy, paid -> requireNonNullElse(paid.paidAt(), paid.reportedAt()))),
            new Column("paidAmount", row -> cell(row.paidBy, paid -> row.money(paid.amount()))),
            new Column("refunded", row -> row.money(row.paidBy == null ? 0 : row.paidBy.refunded())),
            new Column("shippingFee", row -> row.money(row.order.shippingFee())),
            new Column("addressName", row -> cell(row.to, Address::name)),
            new Column("addressPhone", row -> cell(row.to, Address::phone)),
            new Column("addressCountry", row -> cell(row.to, Address::country)),
            new Column("addressRegion", row -> cell(row.to, Address::region)),
            new Column("addressCity", row -> cell(row.to, Address::city)),
            new Column("addressPostalCode", row -> cell(row.to, Address::postalCode)),
            new Column("addressLine1", row -> cell(row.to, Address::line1)),
            new Column("addressLine2", row -> cell(row.to, Address::line2)),
            new Column("discount", row -> row.money(row.paidBy == null ? 0 : row.paidBy.discount())),
            new Column("checkout", row -> cell(row.paidBy, Payment::checkout)),
            new Column("lines", Row::lines));

    static final List<String> COLUMNS = ALL.stream().map(Column::name).toList();

    private OrderRows() {}

    /** A value for each of the columns: a number, a time or text. */
    static List<Object> cells(Order order, @Nullable Payment paidBy) {
        Row row = new Row(order, paidBy, order.address() == null ? null : Json.read(order.address(), Address.class));
        return ALL.stream().map(column -> column.cell().apply(row)).toList();
    }

    private static <T> Object cell(@Nullable T source, Function<T, @Nullable Object> part) {
        return source == null ? "" : requireNonNullElse(part.apply(source), "");
    }
}
