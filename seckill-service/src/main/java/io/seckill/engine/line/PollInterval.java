package io.seckill.engine.line;

/**
 * When a waiting buyer should ask again. The wait grows with the distance from the front, which keeps the front's
 * share of the requests to a logarithm of the line's length. It ends at a ceiling that gives all others a fixed rate.
 */
record PollInterval(long waitingInAll, int tokenSeconds) {
    private static final double FRONT_RANKS_PER_SECOND = 200;
    private static final double CROWD_REQUESTS_PER_SECOND = 1_500;
    private static final long LEAST_BEFORE_DRAW_MILLIS = 30_000;

    /** {@code untilDrawMillis} is negative after the draw. */
    long waitMillis(long position, long waitingForItem, long untilDrawMillis) {
        double rank = (double) position * waitingInAll / Math.max(1, waitingForItem);
        long floor = Math.max(250, Math.min(1_000, tokenSeconds * 250L));
        long ceiling = Math.max(floor, (long) (1_000 * waitingInAll / CROWD_REQUESTS_PER_SECOND));
        if (untilDrawMillis < 0) {
            return Math.max(floor, Math.min(ceiling, (long) (1_000 * rank / FRONT_RANKS_PER_SECOND)));
        }
        // The crowd comes back in the order of the draw: the winners at once, and not everybody in one second.
        long early = Math.max(ceiling, LEAST_BEFORE_DRAW_MILLIS);
        return untilDrawMillis > early
                ? early
                : untilDrawMillis + 250 + (long) (1_000 * rank / CROWD_REQUESTS_PER_SECOND);
    }
}
