package io.seckill.stock.raffle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Raffle;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** The published form of entries. No part of one can hold a comma, a quote or a line break. */
final class EntryText {
    static final String HEADER = "entryId,sku,quantity,weight\n";
    private static final int CELLS = 4;

    private EntryText() {}

    static int pages(long entries) {
        return (int) ((entries + Raffle.ENTRIES_PER_PAGE - 1) / Raffle.ENTRIES_PER_PAGE);
    }

    static String page(List<SortableEntry> all, int number) {
        StringBuilder text = new StringBuilder();
        for (SortableEntry one : all.subList(
                number * Raffle.ENTRIES_PER_PAGE, Math.min(all.size(), (number + 1) * Raffle.ENTRIES_PER_PAGE))) {
            Entry entry = one.entry();
            text.append(entry.entryId() + ',' + entry.sku() + ',' + entry.quantity() + ',' + entry.weight() + '\n');
        }
        return text.toString();
    }

    static List<Entry> read(String page) {
        return page.lines().map(EntryText::entry).toList();
    }

    /** A draw computes a value for each chance, so a damaged weight could keep it busy for hours. */
    private static Entry entry(String line) {
        String[] cells = line.split(",", CELLS);
        if (cells.length == CELLS && Ids.isEntryId(cells[0])) {
            Entry entry = new Entry(cells[0], cells[1], Integer.parseInt(cells[2]), Integer.parseInt(cells[3]));
            if (entry.choices().stream().allMatch(Ids::isSku)
                    && entry.quantity() >= 1
                    && entry.quantity() <= Limits.QUANTITY
                    && entry.weight() >= 1
                    && entry.weight() <= Limits.WEIGHT) {
                return entry;
            }
        }
        throw new IllegalArgumentException("A stored page of entries has a damaged line");
    }

    /** Of the whole file. */
    static String hash(List<SortableEntry> byId) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(HEADER.getBytes(US_ASCII));
        for (int number = 0; number < pages(byId.size()); number++) {
            digest.update(page(byId, number).getBytes(US_ASCII));
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
