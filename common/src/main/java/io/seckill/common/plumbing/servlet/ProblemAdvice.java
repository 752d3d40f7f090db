package io.seckill.common.plumbing.servlet;

import feign.FeignException;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.sql.MySqlErrors;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.TransactionException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

@RestControllerAdvice
final class ProblemAdvice {
    private static final Logger log = LoggerFactory.getLogger(ProblemAdvice.class);

    private final OutageLog outage = new OutageLog(log);
    private final OutageLog faults = new OutageLog(log);

    @ExceptionHandler
    void answer(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            // The server then breaks the connection, so that half a download cannot pass for a whole one.
            throw failure;
        }
        response.reset();
        write(problemOf(failure), response);
    }

    private Problem problemOf(Exception failure) {
        if (MySqlErrors.refusesWrites(failure)) {
            outage.warn("MySQL takes no writes, so callers are told to try again", failure);
            return Code.UNAVAILABLE.problem(
                    "MySQL takes no writes: its disk may be full, or it is read-only. Send the same request again.");
        }
        if (isDatabaseOutage(failure)) {
            outage.warn("MySQL is not answering, so callers are told to try again", failure);
            return Code.UNAVAILABLE.problem(
                    "MySQL is not answering, or is being recovered after a restore. Send the same request again.");
        }
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof KafkaException) {
            outage.warn("Kafka is not answering, so callers are told to try again", failure);
            return Refusals.KAFKA_AWAY;
        }
        return failure instanceof FeignException refused && refused.status() == Code.UNAVAILABLE.status()
                ? Code.UNAVAILABLE.problem("A service that this needs cannot answer now. Send the same request again.")
                : Problem.of(failure, faults::error);
    }

    /** MyBatis wraps a failure to connect in an exception of its own, so the causes are searched too. */
    private static boolean isDatabaseOutage(@Nullable Throwable failure) {
        return failure != null
                && (failure instanceof DataAccessResourceFailureException
                        || failure instanceof RecoverableDataAccessException
                        || failure instanceof TransientDataAccessException
                        || failure instanceof TransactionException
                        || MySqlErrors.isTheServers(failure)
                        || isDatabaseOutage(failure.getCause()));
    }

    static void write(Problem problem, HttpServletResponse response) throws IOException {
        response.setStatus(problem.code().status());
        problem.headers().forEach(response::setHeader);
        response.setContentLength(problem.body().length);
        response.getOutputStream().write(problem.body());
    }
}
