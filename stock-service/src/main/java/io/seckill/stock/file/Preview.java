package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/**
 * How a file is read, as a dry run tells it.
 *
 * @param column its header, or else its number from 1
 * @param charset null for a workbook
 * @param redeemers how many are on the list by a code, and not in the file
 */
public record Preview(
        long size,
        Object column,
        @Nullable String charset,
        List<String> sample,
        boolean header,
        List<String> columns,
        List<Skipped> skipped,
        long redeemers) {
    private static final int SAMPLE_IDS = 10;
    private static final int MOST_SKIPPED = 20;

    public record Skipped(long line, String text) {}

    public static Preview of(ListFile file, Stream<String> redeemers) throws IOException {
        Set<String> sample = new LinkedHashSet<>();
        List<Skipped> skipped = new ArrayList<>();
        // Two million ids would not fit the heap. Their hashes do, and two are alike in one such file of ten million.
        LongStream.Builder hashes = LongStream.builder();
        file.read(
                id -> {
                    hashes.add(hash(id));
                    if (sample.size() < SAMPLE_IDS) {
                        sample.add(id);
                    }
                },
                row -> {
                    if (skipped.size() < MOST_SKIPPED) {
                        skipped.add(new Skipped(row.line(), Faults.shorten(String.join(", ", row.values()))));
                    }
                });
        long[] sorted = hashes.build().sorted().distinct().toArray();
        Layout layout = file.layout;
        String heading = layout.header() ? layout.first().cell(layout.column()) : "";
        return new Preview(
                sorted.length,
                heading.isEmpty() ? layout.column() + 1 : Faults.shorten(heading),
                file.table.charset(),
                List.copyOf(sample),
                layout.header(),
                Faults.shorten(layout.first().values()),
                skipped,
                redeemers
                        .filter(id -> Arrays.binarySearch(sorted, hash(id)) < 0)
                        .count());
    }

    private static long hash(String id) {
        return ByteBuffer.wrap(DigestUtils.md5Digest(id.getBytes(UTF_8))).getLong();
    }
}
