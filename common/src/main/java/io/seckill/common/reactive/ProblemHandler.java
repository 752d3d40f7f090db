package io.seckill.common.reactive;

import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.reactive.error.ErrorWebExceptionHandler;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Mono;

/** Turns whatever a WebFlux route fails with into a problem. */
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class ProblemHandler implements ErrorWebExceptionHandler {
    private static final Logger log = LoggerFactory.getLogger(ProblemHandler.class);

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        if (exchange.getResponse().isCommitted() || DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            return Mono.error(failure);
        }
        Problem problem = Problem.of(failure);
        if (problem.code() == Code.INTERNAL) {
            log.error("A request failed and is answered 500", failure);
        }
        exchange.getResponse().getHeaders().clear();
        return Answers.problem(exchange.getResponse(), problem);
    }
}
