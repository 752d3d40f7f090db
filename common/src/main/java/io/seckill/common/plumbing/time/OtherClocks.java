package io.seckill.common.plumbing.time;

import java.util.Map;
import java.util.function.LongSupplier;

/**
 * The three clocks that a service holds its own against: that of its server, and the two of another service.
 *
 * @param service names its own clock
 * @param serverMicros reads the server's clock, in microseconds since 1970
 */
public record OtherClocks(String service, String server, LongSupplier serverMicros, Peer peer) {
    /** Its clock opens and ends sales, so the services follow it for as long as it is in the majority. */
    public static final String REDIS = "redis";

    /** Another service's {@link ClockComparison#leads}. */
    public interface Peer {
        Map<String, Long> leads(long at);
    }
}
