package io.seckill.common.wire.request;

import java.time.Instant;

/** The public interface's stated limits. */
public final class Limits {
    public static final int BUYER_BODY_BYTES = 16 * 1024;
    public static final int OPERATOR_BODY_BYTES = 256 * 1024;
    public static final int METADATA_BYTES = 2 * 1024;
    public static final int QUANTITY = 10_000;
    public static final long PRICE = 100_000_000_000L;
    public static final int RATES = 10;
    public static final int RATE_NAME_CHARS = 40;
    public static final int ALTERNATIVES = 5;
    public static final int SALE_ITEMS = 200;
    public static final int SALE_UNITS = 10_000_000;
    public static final int CAMPAIGN_SALES = 50;
    public static final int WEIGHT = 100;
    public static final int IN_LINE = 2_000_000;
    public static final int LIST_ROWS = 2_000_000;
    public static final int LIST_BYTES = 512 * 1024 * 1024;
    public static final int NAME_CHARS = 200;
    public static final int DESCRIPTION_CHARS = 5_000;
    public static final int CLAIM_CHARS = 200;
    public static final int SHARDS = 64;
    public static final long PRODUCT_STOCK = 1_000_000_000_000L;
    public static final int PRODUCT_ROWS = 10_000;
    public static final int PRODUCT_FILE_BYTES = 10 * 1024 * 1024;
    public static final int REASON_CHARS = 500;
    public static final int YEAR_SECONDS = 365 * 24 * 3600;
    public static final int PAGE_SIZE = 1_000;
    public static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59Z");

    private Limits() {}
}
