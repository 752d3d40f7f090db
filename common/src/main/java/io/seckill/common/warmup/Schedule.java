package io.seckill.common.warmup;

import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;

/** Asks seckill-service when the next sale starts. */
@FeignClient(name = "seckill", contextId = "schedule", url = "http://seckill")
public interface Schedule {
    @GetMapping("/internal/v1/next-start")
    WarmUpLoad.NextStart nextStart();
}
