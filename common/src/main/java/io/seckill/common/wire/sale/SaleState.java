package io.seckill.common.wire.sale;

public enum SaleState {
    SCHEDULED,
    OPEN,
    PAUSED,
    ENDED,
    CLOSED
}
