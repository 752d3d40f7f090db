package io.seckill.stock.sale;

import java.util.HexFormat;
import org.apache.commons.lang3.RandomUtils;

/** Makes the keys and seeds of sales and campaigns. */
public final class Secrets {

    private Secrets() {}

    /** 32 bytes in hex. */
    public static String next() {
        return HexFormat.of().formatHex(RandomUtils.secure().randomBytes(32));
    }
}
