package io.seckill.engine.sale;

import io.seckill.common.wire.sale.SaleDefinition;

/** The sale is closed, so Redis holds nothing of it. */
public final class SaleClosed extends RuntimeException {
    private final transient SaleDefinition sale;

    SaleClosed(SaleDefinition sale) {
        super("The sale is closed", null, false, false);
        this.sale = sale;
    }

    public SaleDefinition sale() {
        return sale;
    }
}
