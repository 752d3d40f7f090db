package io.seckill.gateway.page;

import io.seckill.common.wire.Json;
import io.seckill.gateway.upstream.Reply;
import java.time.Clock;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The time for countdowns, which is also the one that opens a sale. */
@Component
public record SaleClock(Clock clock) {
    public Reply now() {
        return Reply.ok(Json.bytes(Map.of("now", clock.instant())));
    }
}
