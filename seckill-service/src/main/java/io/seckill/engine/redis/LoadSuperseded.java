package io.seckill.engine.redis;

/** A newer load has taken over, or Redis has lost this one. The script did nothing. */
public final class LoadSuperseded extends RuntimeException {
    LoadSuperseded() {
        super("The load has lost its stamp");
    }
}
