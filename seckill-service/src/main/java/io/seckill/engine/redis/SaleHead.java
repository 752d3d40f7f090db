package io.seckill.engine.redis;

import org.jspecify.annotations.Nullable;

/** A sale's first head key. A generation or stamp of 0 means that there is none. */
public record SaleHead(
        long generation, long loading, @Nullable String definition, boolean hasFormat) {
    public boolean isOpen() {
        return generation > 0 && loading == 0 && definition != null && hasFormat;
    }
}
