package io.seckill.common.wire.report;

/** How often something happened in the step of a series that starts at this second. */
public record Tally(long epochSecond, String name, long times) {
    public static final String ORDERED = "ordered";
    public static final String PAID = "paid";
}
