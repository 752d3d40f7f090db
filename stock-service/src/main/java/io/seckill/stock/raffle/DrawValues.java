package io.seckill.stock.raffle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.seckill.common.wire.sale.Entry;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Mac;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** The formula of docs/raffles.md. One thread uses it. */
final class DrawValues {
    
    private final Mac mac;

    DrawValues(String key) {
        mac = HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, HexFormat.of().parseHex(key));
    }

    /** In hex. */
    static String key(String drawSeed, String entriesHash, String beaconValue) {
        return DigestUtils.sha256Hex(drawSeed + ':' + entriesHash + ':' + beaconValue);
    }

    /** The entry with its value, of which the first 128 bits decide the order. */
    SortableEntry of(Entry entry) {
        byte[] least = chance(entry, 1);
        for (int n = 2; n <= entry.weight(); n++) {
            byte[] value = chance(entry, n);
            least = Arrays.compareUnsigned(value, least) < 0 ? value : least;
        }
        return SortableEntry.of(least, entry);
    }

    private byte[] chance(Entry entry, int n) {
        return mac.doFinal((entry.entryId() + ':' + n).getBytes(US_ASCII));
    }
}
