package io.seckill.orders.placement;

import io.seckill.common.warmup.WarmUpLoad;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;

@FeignClient(name = "seckill", contextId = "nextStart", url = "http://seckill")
interface NextStartClient {
    @GetMapping("/internal/v1/next-start")
    WarmUpLoad.NextStart nextStart();
}
