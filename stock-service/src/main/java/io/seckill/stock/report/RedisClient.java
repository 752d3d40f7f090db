package io.seckill.stock.report;

import io.seckill.common.ledger.Balance;
import io.seckill.common.ledger.Holding;
import io.seckill.common.request.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** What Redis holds of a sale, asked of the service that owns it. */
@FeignClient(name = "seckill", contextId = "redis", url = "http://seckill", path = "/internal/v1/sales")
interface RedisClient {
    @GetMapping("/{id}/balance")
    Balance balance(@PathVariable String id);

    /** A page may be empty before the last, and may repeat a purchase. */
    @GetMapping("/{id}/holdings")
    Page<Holding> holdings(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/{id}/holdings/lookup")
    List<Holding> find(@PathVariable String id, @RequestBody List<String> orderIds);
}
