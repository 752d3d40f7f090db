package io.seckill.common.plumbing.reactive;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Hooks;
import reactor.core.publisher.Mono;

/** Turns whatever a WebFlux route fails with into a problem. */
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class ProblemHandler implements ErrorWebExceptionHandler {
    private final OutageLog faults = new OutageLog(LoggerFactory.getLogger(ProblemHandler.class));

    /** A connection that is reset fails its body twice, and Reactor would log the second with its stack trace. */
    public ProblemHandler() {
        Hooks.resetOnErrorDropped();
        Hooks.onErrorDropped(failure -> {
            if (!(failure instanceof ProblemException)
                    && !DisconnectedClientHelper.isClientDisconnectedException(failure)) {
                faults.error("A failure came after its work had ended; the next few seconds' are not logged", failure);
            }
        });
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        if (exchange.getResponse().isCommitted()) {
            return Mono.error(failure);
        }
        exchange.getResponse().getHeaders().clear();
        return Answers.problem(exchange.getResponse(), Problem.of(failure, faults::error));
    }
}
