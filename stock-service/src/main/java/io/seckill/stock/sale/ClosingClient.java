package io.seckill.stock.sale;

import feign.Request;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

@FeignClient(name = "order", contextId = "closing", url = "http://order", path = "/internal/v1/sales")
interface ClosingClient {
    @PostMapping("/{id}/reconciliations")
    void reconcile(@PathVariable String id, Request.Options timeLimits);
}
