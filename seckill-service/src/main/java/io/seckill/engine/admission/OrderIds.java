package io.seckill.engine.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.request.Ids;
import io.seckill.common.sale.SaleDefinition;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** An order's id follows from the request, so a repeat has the same id even after Redis has forgotten the first. */
final class OrderIds {
    private static final String ALGORITHM = "HmacSHA256";
    private static final ThreadLocal<Mac> MAC = ThreadLocal.withInitial(() -> {
        try {
            return Mac.getInstance(ALGORITHM);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    });

    private OrderIds() {}

    /** A key holds no line break, so no other pair of key and buyer gives the same bytes. */
    static String of(SaleDefinition sale, int shard, String buyerId, String key) {
        Mac mac = MAC.get();
        try {
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(sale.orderKey()), ALGORITHM));
        } catch (InvalidKeyException e) {
            throw new IllegalStateException(e);
        }
        byte[] hash = mac.doFinal((key + '\n' + buyerId).getBytes(UTF_8));
        if (sale.shards() > 1) {
            hash[Ids.ORDER_HASH_CHARS / 2 - 1] = (byte) shard;
        }
        return Ids.orderId(sale.id(), HexFormat.of().formatHex(hash, 0, Ids.ORDER_HASH_CHARS / 2));
    }
}
