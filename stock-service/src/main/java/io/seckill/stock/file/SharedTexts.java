package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** The texts that a workbook's cells name by number. They lie end to end, since as strings they would take thrice the room. */
final class SharedTexts {
    /** The markup of a text that is not empty takes so much. */
    private static final int LEAST_BYTES_OF_ONE = 16;

    private final ByteBuffer bytes;
    private int[] starts = new int[1_024];
    private int count;

    SharedTexts(XmlPart part) {
        bytes = ByteBuffer.allocate(part.size);
        while (part.nextWithin(0, "si")) {
            if (++count >= Archive.TEXT_BYTES / LEAST_BYTES_OF_ONE) {
                throw Archive.tooLarge();
            }
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, 2 * count);
            }
            starts[count] = bytes.put(part.text().getBytes(UTF_8)).position();
        }
    }

    String get(int number) {
        int start = starts[Objects.checkIndex(number, count)];
        return new String(bytes.array(), start, starts[number + 1] - start, UTF_8);
    }
}
