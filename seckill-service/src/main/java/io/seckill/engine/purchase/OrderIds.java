package io.seckill.engine.purchase;

import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.Hmac;
import java.util.HexFormat;

/** An order's id follows from the request, so a repeat has the same id even after Redis has forgotten the first. */
final class OrderIds {
    private OrderIds() {}

    /** A key is not empty and holds no line break, so nothing else that the order key signs gives the same bytes. */
    static String of(SaleDefinition sale, int shard, String buyerId, String key) {
        byte[] hash = Hmac.of(sale.orderKey(), key + '\n' + buyerId);
        if (sale.shards() > 1) {
            hash[Ids.ORDER_HASH_CHARS / 2 - 1] = (byte) shard;
        }
        return Ids.orderId(sale.id(), HexFormat.of().formatHex(hash, 0, Ids.ORDER_HASH_CHARS / 2));
    }
}
