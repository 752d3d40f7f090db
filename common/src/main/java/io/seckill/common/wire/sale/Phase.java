package io.seckill.common.wire.sale;

/** What operators have made of a sale. Its state follows from this and its times. */
public enum Phase {
    RUNNING,
    PAUSED,
    /** Ended, and waiting for its last purchases to become orders. */
    CLOSING,
    CLOSED
}
