package io.seckill.orders.sale;

import java.util.Optional;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@FeignClient(name = "seckill", contextId = "salePage", url = "http://seckill", dismiss404 = true)
interface SalePageClient {
    @GetMapping("/api/v1/sales/{saleId}")
    Optional<SalePages.Sale> page(@PathVariable String saleId);
}
