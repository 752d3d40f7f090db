package io.seckill.engine.stock;

import io.seckill.common.wire.ledger.RestoreStatus;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;

@FeignClient(name = "stock", contextId = "restore", url = "http://stock")
public interface RestoreClient {
    @GetMapping("/internal/v1/restore")
    RestoreStatus status();
}
