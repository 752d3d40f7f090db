package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.sale.SaleState;
import java.util.List;

/** A sale as operators see it. */
public record SaleView(@JsonUnwrapped Sale sale, SaleState state, List<SaleItem> items) {}
