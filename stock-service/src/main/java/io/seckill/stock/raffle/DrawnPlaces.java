package io.seckill.stock.raffle;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.stock.sale.Sale;
import java.util.HexFormat;
import java.util.Optional;

/**
 * Texts that sort a raffle's entries into the drawn order. Each follows from its entry alone, so no list of two million
 * is read for it. One thread uses it.
 */
public final class DrawnPlaces {
    private final DrawValues values;

    private DrawnPlaces(String key) {
        this.values = new DrawValues(key);
    }

    /** Empty unless it is a raffle that is drawn. */
    public static Optional<DrawnPlaces> of(Sale sale) {
        return sale.raffle()
                .filter(raffle -> raffle.status() == Raffle.Status.DRAWN)
                .map(raffle -> new DrawnPlaces(DrawValues.key(
                        requireNonNull(sale.drawSeed()),
                        requireNonNull(raffle.entriesHash()),
                        requireNonNull(raffle.beaconValue()))));
    }

    /** The first 128 bits of its value, in hex. */
    public String placeOf(Entry entry) {
        SortableEntry value = values.of(entry);
        return HexFormat.of().toHexDigits(value.high()) + HexFormat.of().toHexDigits(value.low());
    }
}
