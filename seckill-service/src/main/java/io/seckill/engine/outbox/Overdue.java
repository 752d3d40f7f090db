package io.seckill.engine.outbox;

import java.util.List;

/** Some of an outbox's events, which the caller now has to send. */
public record Overdue<E>(List<E> events, boolean more) {}
