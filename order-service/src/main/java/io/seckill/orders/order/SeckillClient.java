package io.seckill.orders.order;

import io.seckill.common.wire.purchase.ReservedPurchase;
import java.util.Optional;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@FeignClient(name = "seckill", url = "http://seckill", dismiss404 = true)
interface SeckillClient {
    @GetMapping("/internal/v1/claims/{orderId}")
    Optional<ReservedPurchase> reserved(@PathVariable String orderId);
}
