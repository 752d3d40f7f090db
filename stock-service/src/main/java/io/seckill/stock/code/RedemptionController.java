package io.seckill.stock.code;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Takes a gateway's tries of codes in batches. */
@RestController
class RedemptionController {
    /** A crowd must leave the ledger its connections to MySQL. */
    private final Semaphore turns = new Semaphore(3, true);

    private final Redemptions redemptions;

    RedemptionController(Redemptions redemptions) {
        this.redemptions = redemptions;
    }

    @PostMapping("/internal/v1/redemptions")
    List<CallAnswer> redeem(@RequestBody List<Call> calls) throws InterruptedException {
        List<Redemption> tries = calls.stream().map(Redemption::new).toList();
        if (!turns.tryAcquire(2, TimeUnit.SECONDS)) {
            throw Code.UNAVAILABLE.exception("Too many are redeeming codes. Send the same request again.");
        }
        try {
            tries.stream()
                    .filter(Redemption::isOpen)
                    .collect(Collectors.groupingBy(one -> one.saleId))
                    .forEach(redemptions::answer);
        } finally {
            turns.release();
        }
        return tries.stream().map(one -> requireNonNull(one.answer)).toList();
    }
}
