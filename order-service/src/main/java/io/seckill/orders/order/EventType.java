package io.seckill.orders.order;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the shop is told. The constants' names are stored. */
public enum EventType {
    CREATED("order.created"),
    PAID("order.paid"),
    CANCELLED("order.cancelled"),
    EXPIRED("order.expired"),
    REJECTED("order.rejected"),
    REFUNDED("order.refunded"),
    REFUND_DUE("payment.refund_due"),
    EXTENDED("order.extended"),

    PARTLY_REFUNDED("order.partly_refunded"),
    ADMITTED("ticket.admitted"),
    RESTOCKED("order.restocked"),
    ADDRESSED("order.addressed"),
    REFUND_FAILED("payment.refund_failed"),
    DISPUTED("payment.disputed"),
    LOST("ticket.lost"),
    /** This and the next two are only found in what 0.2.0 stored. The shop is not told of them. */
    PAID_BACK("payment.paid_back"),
    REFUND_CHANGED("refund.changed"),
    CHECKOUT_OPENED("checkout.opened");

    /** What a reader of the feed gets who names no types. It never grows, since such a reader may know no others. */
    public static final Set<EventType> USUAL = Collections.unmodifiableSet(EnumSet.range(CREATED, REFUND_DUE));

    /** What a new webhook gets that names none. */
    public static final Set<EventType> OF_ORDERS_AND_PAYMENTS = Stream.of(values())
            .filter(type -> type.isShown() && !type.isOfATicket())
            .collect(Collectors.collectingAndThen(
                    Collectors.toCollection(() -> EnumSet.noneOf(EventType.class)), Collections::unmodifiableSet));

    private final String label;

    EventType(String label) {
        this.label = label;
    }

    @JsonValue
    public String label() {
        return label;
    }

    public boolean isOfATicket() {
        return this == ADMITTED || this == LOST;
    }

    public boolean isShown() {
        return compareTo(PAID_BACK) < 0;
    }

    /** The types with these labels. {@code invalid} is given what is wrong with them. */
    public static Set<EventType> named(List<String> labels, Function<String, RuntimeException> invalid) {
        Set<EventType> types = EnumSet.allOf(EventType.class);
        types.removeIf(type -> !type.isShown());
        List<String> known = types.stream().map(EventType::label).toList();
        if (!known.containsAll(labels)) {
            throw invalid.apply("must name only these: " + String.join(", ", known));
        }
        types.removeIf(type -> !labels.contains(type.label));
        return types;
    }
}
