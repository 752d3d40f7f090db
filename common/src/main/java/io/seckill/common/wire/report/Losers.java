package io.seckill.common.wire.report;

import java.time.Instant;
import java.util.List;

/** Some tickets of a closed sale that got nothing. An erasure since the sale's creation applies to their buyers. */
public record Losers(Instant saleCreatedAt, List<Ticket> tickets) {
    public record Ticket(String orderHash, String buyerId) {}
}
