package io.seckill.system.fault;

import io.seckill.system.drill.Checker;
import java.util.List;
import java.util.stream.Stream;

/** One part's clock is wrong. The sale has to go on at each setting. */
final class ClockFaults {
    /** A machine that keeps Beijing's time as if it were UTC. */
    private static final long EIGHT_HOURS = 8 * 3_600;

    private ClockFaults() {}

    static List<Fault> ofServices() {
        return Stream.of("gateway", "seckill", "stock", "order")
                .flatMap(service ->
                        Stream.of(jumping(service), wrong("8 hours ahead from the start", service, EIGHT_HOURS)))
                .toList();
    }

    static List<Fault> all() {
        return Stream.concat(
                        ofServices().stream(),
                        Stream.of("redis", "mysql", "kafka").map(ClockFaults::jumping))
                .toList();
    }

    private static Fault jumping(String part) {
        return wrong("jumping", part, 0, 300, 0, -300, 0);
    }

    private static Fault wrong(String how, String part, long... seconds) {
        return new Fault("clock of " + part + " " + how, Checker.Loss.NONE, drill -> {
            try (WrongClock clock = new WrongClock(drill.stack, part, seconds[0])) {
                for (long offset : seconds) {
                    clock.setTo(offset);
                    drill.sellAndPayOn();
                }
            }
        });
    }
}
