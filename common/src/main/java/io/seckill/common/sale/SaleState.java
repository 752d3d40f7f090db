package io.seckill.common.sale;

public enum SaleState {
    SCHEDULED,
    OPEN,
    ENDED
}
