package io.seckill.common.plumbing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** HMAC-SHA256 under a key in hex. */
public final class Hmac {
    private static final String ALGORITHM = "HmacSHA256";
    private static final ThreadLocal<Mac> MAC = ThreadLocal.withInitial(() -> {
        try {
            return Mac.getInstance(ALGORITHM);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    });

    private Hmac() {}

    public static byte[] of(String hexKey, String text) {
        Mac mac = MAC.get();
        try {
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(hexKey), ALGORITHM));
        } catch (InvalidKeyException e) {
            throw new IllegalStateException(e);
        }
        return mac.doFinal(text.getBytes(UTF_8));
    }

    /** Its first bytes. */
    public static String hex(String hexKey, String text, int bytes) {
        return HexFormat.of().formatHex(of(hexKey, text), 0, bytes);
    }
}
