package io.seckill.gateway.upstream;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.util.Locale;

enum Upstream {
    SECKILL,
    STOCK,
    ORDER;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Problem busy() {
        return Code.UNAVAILABLE.problem(
                label() + "-service has all the requests that it can take. Send the same request again.");
    }
}
