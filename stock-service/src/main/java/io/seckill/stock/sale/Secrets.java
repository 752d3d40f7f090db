package io.seckill.stock.sale;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes the keys and seeds of sales and campaigns. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 32 bytes in hex. */
    public static String next() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
