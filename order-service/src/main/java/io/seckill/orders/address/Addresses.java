package io.seckill.orders.address;

import org.springframework.stereotype.Component;

/** Stores an address that an event tells of, in a recovery. */
@Component
public record Addresses(AddressMapper rows) {
    public void set(String orderId, String json) {
        rows.set(orderId, json);
    }
}
