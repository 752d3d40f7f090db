package io.seckill.orders.webhook;

import java.time.Instant;

/** A row of {@code webhooks}. */
record Receiver(
        String id, String url, String secret, long queuedTo, Instant createdAt, String createdBy, boolean disabled) {}
