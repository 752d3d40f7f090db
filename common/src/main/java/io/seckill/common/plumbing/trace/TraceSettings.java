package io.seckill.common.plumbing.trace;

import io.seckill.common.plumbing.startup.SettingException;
import org.springframework.core.env.PropertyResolver;

/** The settings under {@code SECKILL_TRACING_}. With no endpoint, sampled purchases are only logged. */
record TraceSettings(String endpoint, double sampleRate) {
    static TraceSettings read(PropertyResolver settings) {
        String endpoint = settings.getProperty("seckill.tracing.endpoint", "");
        if (!endpoint.isEmpty() && !endpoint.matches("https?://[A-Za-z0-9.-]+(:\\d{1,5})?/[\\w./-]+")) {
            throw new SettingException(
                    "SECKILL_TRACING_ENDPOINT must be a whole OTLP/HTTP address, such as http://collector:4318/v1/traces.");
        }
        String rate = settings.getProperty("seckill.tracing.sample-rate", endpoint.isEmpty() ? "0" : "0.01");
        if (!rate.matches("0(\\.\\d+)?|1(\\.0+)?")) {
            throw new SettingException("SECKILL_TRACING_SAMPLE_RATE must be a number from 0 to 1, such as 0.01.");
        }
        return new TraceSettings(endpoint, Double.parseDouble(rate));
    }
}
