package io.seckill.gateway.page;

import io.seckill.common.plumbing.reactive.Answers;
import java.time.Clock;
import java.util.Map;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The time for countdowns, which is also the one that opens a sale. */
@Component
public record SaleClock(Clock clock) {
    public Mono<Void> serve(ServerHttpResponse response) {
        response.getHeaders().setCacheControl("no-store");
        return Answers.ok(response, Map.of("now", clock.instant()));
    }
}
