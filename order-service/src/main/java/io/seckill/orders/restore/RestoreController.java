package io.seckill.orders.restore;

import io.seckill.common.plumbing.restore.Recovery;
import io.seckill.common.wire.ledger.RestoreStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RestoreController(Recovery recovery) {
    /** For stock-service, which has the sales stopped meanwhile. */
    @GetMapping("/internal/v1/restore")
    RestoreStatus status() {
        return recovery.status();
    }
}
