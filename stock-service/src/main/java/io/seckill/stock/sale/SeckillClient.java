package io.seckill.stock.sale;

import io.seckill.common.sale.SaleDefinition;
import io.seckill.common.sale.Standstill;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient(name = "seckill", url = "http://seckill", path = "/internal/v1/sales")
interface SeckillClient {
    @PutMapping("/{id}")
    void apply(@PathVariable String id, @RequestBody SaleDefinition sale);

    @PostMapping("/{id}/standstill")
    Standstill standstill(@PathVariable String id, @RequestBody SaleDefinition sale);
}
