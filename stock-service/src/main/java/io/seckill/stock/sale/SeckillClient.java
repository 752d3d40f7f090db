package io.seckill.stock.sale;

import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient(name = "seckill", url = "http://seckill")
interface SeckillClient {
    @PutMapping("/internal/v1/sales/{id}")
    void apply(@PathVariable String id, @RequestBody SaleDefinition sale);

    @PostMapping("/internal/v1/sales/{id}/standstill")
    FencedSale fence(@PathVariable String id, @RequestBody SaleDefinition sale);

    record SalePage(SaleState state) {}

    /** It says CLOSED only once Redis has let go of the sale. */
    @GetMapping("/api/v1/sales/{id}")
    SalePage page(@PathVariable String id);
}
