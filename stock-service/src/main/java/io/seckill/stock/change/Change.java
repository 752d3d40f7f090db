package io.seckill.stock.change;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An entry in the timeline of a sale or a product. */
public record Change(
        @JsonIgnore long seq,
        Instant at,
        String by,
        String action,
        @Nullable String reason,
        @Nullable String detail) {}
