package io.seckill.common.warmup;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.seckill.common.plumbing.call.InternalSecret;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Function;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Import;

/** The three sales that exist only in Redis and for the warm-up. Their ids follow from the internal secret, so no shop or buyer meets them. */
@Import(SelfClient.class)
public record WarmUpSales(String open, String soldOut, String line) {
    public static final String SKU = "item";

    @Autowired
    public WarmUpSales(InternalSecret secret) {
        this(prefix(secret) + ".open", prefix(secret) + ".out", prefix(secret) + ".line");
    }

    private static String prefix(InternalSecret secret) {
        return "warm-up-" + HexFormat.of().formatHex(secret.derive("warm-up"), 0, 8);
    }

    public boolean includes(String saleId) {
        return saleId.equals(open) || saleId.equals(soldOut) || saleId.equals(line);
    }

    /**
     * Picks by a sale's id. It is a look-up and not an {@code if}, because the JVM leaves out a branch that the warm-up
     * never took, and would throw the compiled code away at the first real purchase.
     */
    public <T> Function<String, T> choose(T forRealSales, T forThese) {
        Map<String, T> choices = new HashMap<>(Map.of(open, forThese, soldOut, forThese, line, forThese));
        return saleId -> choices.getOrDefault(saleId, forRealSales);
    }

    /** The same for meters: those of the warm-up's sales are in a registry that nobody reads. */
    public <T> Function<String, T> metered(T forRealSales, Function<MeterRegistry, T> create) {
        return choose(forRealSales, create.apply(new PrometheusMeterRegistry(PrometheusConfig.DEFAULT)));
    }
}
