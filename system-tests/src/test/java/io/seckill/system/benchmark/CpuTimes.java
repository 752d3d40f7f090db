package io.seckill.system.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The CPU time that each part of a stack has used. */
record CpuTimes(Function<String, ProcessHandle> process) {
    private static final List<String> PARTS =
            List.of("gateway-1", "seckill-1", "stock-1", "order-1", "redis", "kafka", "mysql");

    Map<String, Long> micros() {
        Map<String, Long> micros = new LinkedHashMap<>();
        PARTS.forEach(part -> micros.put(
                part,
                process.apply(part).info().totalCpuDuration().orElseThrow().toNanos() / 1_000));
        return micros;
    }

    /** The microseconds since an earlier reading, divided by the count. */
    Map<String, Long> each(Map<String, Long> before, long count) {
        Map<String, Long> each = micros();
        each.replaceAll((part, micros) -> (micros - before.get(part)) / count);
        return each;
    }

    long totalMicros() {
        return micros().values().stream().mapToLong(Long::longValue).sum();
    }
}
