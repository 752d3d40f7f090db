package io.seckill.engine.loading;

import io.seckill.common.request.Page;
import io.seckill.common.sale.NewGeneration;
import io.seckill.common.sale.SaleDefinition;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient(name = "stock", url = "http://stock", path = "/internal/v1/sales", dismiss404 = true)
interface StockClient {
    @GetMapping("?limit=1000")
    Page<String> saleIds(@RequestParam(required = false) @Nullable String cursor);

    @GetMapping("/{id}")
    Optional<SaleDefinition> definition(@PathVariable String id);

    @PostMapping("/{id}/generations")
    Optional<NewGeneration> newGeneration(@PathVariable String id);

    /** Fails with a conflict when a newer generation has been given out. */
    @PostMapping("/{id}/generations/{number}/open")
    void open(@PathVariable String id, @PathVariable long number);
}
