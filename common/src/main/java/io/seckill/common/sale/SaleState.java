package io.seckill.common.sale;

public enum SaleState {
    SCHEDULED,
    OPEN,
    PAUSED,
    ENDED,
    CLOSED
}
