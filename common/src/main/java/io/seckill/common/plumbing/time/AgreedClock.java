package io.seckill.common.plumbing.time;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/**
 * A service's time. It runs on the monotonic clock, so no jump of a machine's clock moves it, and it is set only by a
 * majority of the clocks that {@link ClockComparison} reads.
 */
public final class AgreedClock extends Clock {
    private static final Problem UNKNOWN = Code.UNAVAILABLE.problem(
            "The servers' clocks disagree, so the time is not known. Send the same request again.");

    private final boolean refusesToGuess;
    private volatile long offset = Reading.own("").most();
    private volatile boolean known;

    /** The most clocks that one comparison has had, so that two which answer alone are no majority of four. */
    private int electorate;

    /** The most clocks that have shown this time together. */
    private int witnesses;

    /** The clocks that show another time. One that stops answering still counts. */
    private int opponents;

    /** @param refusesToGuess whether asking for a time that is not known is a 503, which holds back all that needs it */
    public AgreedClock(boolean refusesToGuess) {
        this.refusesToGuess = refusesToGuess;
    }

    @Override
    public long millis() {
        if (!known && refusesToGuess) {
            throw UNKNOWN.exception();
        }
        return Math.floorDiv(Reading.monotonicMicros() + offset, 1_000);
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(millis());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("A service's time is in UTC");
    }

    boolean isKnown() {
        return known;
    }

    long offset() {
        return offset;
    }

    /** Among clocks that agree, the later in the list has its way, as long as all of them agree with the result. */
    synchronized void follow(List<Reading> readings) {
        electorate = Math.max(electorate, readings.size());
        long next = offset;
        List<Reading> followed = agreeingWith(offset, readings);
        for (Reading reading : readings) {
            List<Reading> rivals = agreeingWith(reading.nearestTo(offset), readings);
            if (rivals.size() > followed.size() && 2 * rivals.size() > electorate) {
                next = reading.nearestTo(offset);
                followed = rivals;
                witnesses = 0;
                opponents = 0;
            }
        }
        for (Reading reading : followed) {
            long nearer = reading.nearestTo(next);
            if (followed.size() > 1 && agreeingWith(nearer, followed).equals(followed)) {
                next = nearer;
            }
        }
        offset = next;
        witnesses = Math.max(witnesses, followed.size());
        opponents = Math.max(readings.size() < electorate ? opponents : 0, readings.size() - followed.size());
        known = witnesses >= 2 && witnesses > opponents;
    }

    private static List<Reading> agreeingWith(long offset, List<Reading> readings) {
        return readings.stream().filter(reading -> reading.agreesWith(offset)).toList();
    }
}
