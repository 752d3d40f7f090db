package io.seckill.stock.raffle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.stock.sale.Sale;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** The formula of docs/raffles.md. One thread uses it. */
public final class DrawValues {

    private final Mac mac;

    DrawValues(String key) {
        mac = HmacUtils.getInitializedMac(
                HmacAlgorithms.HMAC_SHA_256, HexFormat.of().parseHex(key));
    }

    /** In hex. */
    static String key(String drawSeed, String entriesHash, String beaconValue) {
        return DigestUtils.sha256Hex(drawSeed + ':' + entriesHash + ':' + beaconValue);
    }

    /** Empty unless it is a raffle that is drawn. */
    static Optional<String> keyOf(Sale sale) {
        return sale.raffle()
                .filter(raffle -> raffle.status() == Raffle.Status.DRAWN)
                .map(raffle -> key(
                        requireNonNull(sale.drawSeed()),
                        requireNonNull(raffle.entriesHash()),
                        requireNonNull(raffle.beaconValue())));
    }

    public static Optional<DrawValues> ifDrawn(Sale sale) {
        return keyOf(sale).map(DrawValues::new);
    }

    /** A text that sorts into the drawn order. It follows from its entry alone, so no list of two million is read for it. */
    public String placeOf(Entry entry) {
        SortableEntry value = of(entry);
        return HexFormat.of().toHexDigits(value.high()) + HexFormat.of().toHexDigits(value.low());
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
