package io.seckill.stock.buyer;

import feign.Request;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.JsonNode;

@FeignClient(name = "order", contextId = "buyers", url = "http://order", path = "/internal/v1")
interface OrdersOfBuyers {
    @GetMapping("/orders")
    Page<JsonNode> orders(
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/erasures")
    void erase(
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestBody Erasure erasure,
            Request.Options timeLimits);

    @DeleteMapping("/sales/{id}/buyers")
    void eraseBuyersOf(@PathVariable String id, Request.Options timeLimits);
}
