package io.seckill.common.wire.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a service knows of restores.
 *
 * @param recovering a database has gone back in time, and does not have Kafka's records back yet
 * @param incompleteAt when the last recovery ended for which Kafka no longer had every record
 */
public record RestoreStatus(boolean recovering, @Nullable Instant incompleteAt) {}
