package io.seckill.common.plumbing.time;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.seckill.common.plumbing.background.OutageLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Reads four clocks every 5 s, has the {@link AgreedClock} follow them, and says which are wrong. */
@RestController("clocks")
public final class ClockComparison implements HealthIndicator {
    private static final Logger log = LoggerFactory.getLogger(ClockComparison.class);
    private static final long TICK_MILLIS = 500;
    private static final int TICKS_APART = 10;

    private final OutageLog disagreement = new OutageLog(log);
    private final AgreedClock clock;
    private final OtherClocks others;
    private final MultiGauge offsets;
    private volatile List<Reading> latest = List.of();
    private volatile boolean peerAnswers;
    private long ticks;

    /** The other service may not have started yet, and two clocks that agree will do. */
    ClockComparison(AgreedClock clock, OtherClocks others, MeterRegistry meters) {
        this.clock = clock;
        this.others = others;
        this.offsets = MultiGauge.builder("seckill.clock.offset.seconds").register(meters);
        compare();
    }

    /**
     * A copy that does not know the time should get no requests. But an unready one is out of the other service's reach,
     * so it is unready only while that service answers. Otherwise the two could wait for each other.
     */
    @Override
    public Health health() {
        return (clock.isKnown() || !peerAnswers ? Health.up() : Health.down()).build();
    }

    /** By how many microseconds this copy's clock and its server's are past the caller's time. It does not block. */
    @GetMapping("/internal/v1/clocks")
    Map<String, Long> leads(@RequestParam long at) {
        return Stream.concat(
                        Stream.of(Reading.own(others.service())),
                        latest.stream().filter(reading -> reading.clock().equals(others.server())))
                .collect(Collectors.toMap(
                        Reading::clock, reading -> reading.nearestTo(clock.offset()) + Reading.monotonicMicros() - at));
    }

    /** Those of this copy, its server and these services that disagree with the time. It throws if one does not answer. */
    public List<String> wrongClocks(OtherClocks.Peer... services) {
        List<Reading> all = new ArrayList<>(List.of(Reading.of(others.server(), others.serverMicros())));
        all.add(Reading.own(others.service()));
        Stream.of(services).forEach(service -> all.addAll(read(service)));
        return wrongAmong(all);
    }

    public boolean isOwnClockWrong() {
        return !Reading.own(others.service()).agreesWith(clock.offset());
    }

    /** Sooner while the time is not known or this machine differs, as it does when it wakes from sleep. */
    @Scheduled(fixedDelay = TICK_MILLIS, initialDelay = TICK_MILLIS)
    void tick() {
        if (++ticks % TICKS_APART == 0 || !clock.isKnown() || isOwnClockWrong()) {
            compare();
        }
    }

    private void compare() {
        List<Reading> all = new ArrayList<>(ifItAnswers(() -> read(others.peer())));
        peerAnswers = !all.isEmpty();
        all.addAll(ifItAnswers(() -> List.of(Reading.of(others.server(), others.serverMicros()))));
        all.add(Reading.own(others.service()));
        all.sort(Comparator.comparing(reading -> reading.clock().equals(OtherClocks.REDIS)));
        long before = clock.offset();
        clock.follow(all);
        latest = List.copyOf(all);

        long agreed = clock.offset();
        if (!new Reading("", before, before).agreesWith(agreed)) {
            log.warn("Most clocks show another time, so this copy's has moved by {} s", (agreed - before) / 1_000_000);
        }
        offsets.register(
                all.stream()
                        .map(reading -> MultiGauge.Row.of(
                                Tags.of("clock", reading.clock()), (reading.nearestTo(agreed) - agreed) / 1e6))
                        .toList(),
                true);
        List<String> wrong = wrongAmong(all);
        if (!wrong.isEmpty()) {
            disagreement.warn("These clocks disagree with this copy's time, and are "
                    + (clock.isKnown() ? "outvoted: " : "as many as agree with it: ") + String.join(", ", wrong));
        }
    }

    private List<String> wrongAmong(List<Reading> readings) {
        return readings.stream()
                .filter(reading -> !reading.agreesWith(clock.offset()))
                .map(Reading::clock)
                .sorted()
                .toList();
    }

    private static List<Reading> read(OtherClocks.Peer peer) {
        long before = Reading.monotonicMicros();
        long at = Reading.ownMicros();
        Map<String, Long> leads = peer.leads(at);
        long after = Reading.monotonicMicros();
        return leads.entrySet().stream()
                .map(lead -> Reading.between(lead.getKey(), at + lead.getValue(), before, after))
                .toList();
    }

    /** Others report an outage. */
    private static List<Reading> ifItAnswers(Supplier<List<Reading>> readings) {
        try {
            return readings.get();
        } catch (RuntimeException away) {
            log.debug("A clock could not be read, and has no vote this time", away);
            return List.of();
        }
    }
}
