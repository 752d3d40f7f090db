package io.seckill.common.plumbing.redis;

import io.lettuce.core.RedisCommandExecutionException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import org.springframework.core.NestedExceptionUtils;

/** Tells a caller why Redis failed. The outcome is unknown in each case, so each is a 503. */
public final class RedisFailures {
    private RedisFailures() {}

    public static ProblemException toProblem(Throwable failure) {
        return Code.UNAVAILABLE.exception(cause(failure) + " Send the same request again.");
    }

    private static String cause(Throwable failure) {
        if (!(NestedExceptionUtils.getMostSpecificCause(failure) instanceof RedisCommandExecutionException refusal)) {
            return "Redis is not answering.";
        }
        String message = String.valueOf(refusal.getMessage());
        // Only the error's code is passed on: the rest may name keys or addresses.
        return message.contains("OOM command not allowed")
                ? "Redis is out of memory."
                : "Redis refused the command with " + message.split(" ", 2)[0] + "; the service's log has the cause.";
    }
}
