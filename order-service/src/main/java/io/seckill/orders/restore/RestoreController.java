package io.seckill.orders.restore;

import io.seckill.common.plumbing.restore.Recovery;
import io.seckill.common.plumbing.servlet.LongPoll;
import io.seckill.common.wire.ledger.RestoreStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RestoreController(Recovery recovery, LongPoll longPoll) {
    /** For stock-service, which has the sales stopped meanwhile. */
    @PostMapping("/internal/v1/restore")
    RestoreStatus status(@RequestBody RestoreStatus known) throws InterruptedException {
        return longPoll.await(recovery::status, status -> !status.equals(known));
    }
}
