package io.seckill.common.wire.sale;

/**
 * How far a buyer list has come in MySQL.
 *
 * @param version grows with each upload
 * @param changes how many buyers were added or removed one by one since then
 * @param active seckill-service has reported this version as loaded
 * @param size how many members it has
 */
public record ListProgress(String name, long version, long changes, boolean active, long size) {
    /** The list that applies to every sale. It always exists. */
    public static final String BLOCKED = "blocked";

    /** The list of those who have redeemed a code of this audience in a test sale. It admits them to test sales only. */
    public static String ofTestRedeemers(String audience) {
        String name = "test-redeemers-" + audience;
        return name.substring(0, Math.min(name.length(), 64));
    }
}
