package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.channels.FilterSeekableByteChannel;

/** The ZIP file that a workbook is. No part unpacks to more than it declares, and what it declares is checked first. */
final class Archive implements Closeable {
    /** The shared texts, which are held in memory. */
    static final int TEXT_BYTES = 64 * 1024 * 1024;

    /** Each part that is neither a sheet nor the shared texts. */
    static final int PART_BYTES = 32 * 1024 * 1024;

    /** The list of the parts is held in memory too, and the library has no limit for it. This is room for about 25,000. */
    private static final int DIRECTORY_BYTES = 2 * 1024 * 1024;

    private final Map<String, ZipArchiveEntry> parts = new HashMap<>();
    private final ZipFile zip;
    private long bytesLeft = DIRECTORY_BYTES;
    private long unpacked;

    Archive(Path file) throws IOException {
        SeekableByteChannel bytes = Files.newByteChannel(file);
        SeekableByteChannel bounded = new FilterSeekableByteChannel<>(bytes) {
            @Override
            public int read(ByteBuffer into) throws IOException {
                bytesLeft -= into.remaining();
                return bytesLeft < 0 ? -1 : super.read(into);
            }
        };
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(bounded)
                    .setIgnoreLocalFileHeader(true)
                    .get();
        } catch (IOException | RuntimeException e) {
            bytes.close();
            if (bytesLeft < 0) {
                throw Extent.tooLarge("The workbook has too many parts, such as pictures. Save it as CSV");
            }
            throw e;
        }
        bytesLeft = Long.MAX_VALUE;
        Collections.list(zip.getEntries()).forEach(part -> parts.putIfAbsent(key(part.getName()), part));
    }

    /** For a part that is neither a sheet nor the shared texts. */
    void each(String name, String element, Consumer<XmlPart> take) throws IOException {
        try (XmlPart part = open(name, PART_BYTES)) {
            while (part.nextWithin(0, element)) {
                take.accept(part);
            }
        }
    }

    /** A part that is missing is read as an empty one. */
    <T> T read(String name, int mostBytes, Function<XmlPart, T> reader) throws IOException {
        try (XmlPart part = parts.containsKey(key(name)) ? open(name, mostBytes) : XmlPart.empty()) {
            return reader.apply(part);
        }
    }

    XmlPart open(String name, int mostBytes) throws IOException {
        ZipArchiveEntry part = parts.get(key(name));
        if (part == null
                || part.getSize() < 0
                || (part.getMethod() != ZipEntry.DEFLATED && part.getMethod() != ZipEntry.STORED)) {
            throw new IOException("A part is missing, or packed as no spreadsheet does");
        }
        // Several sheets can name one part, so each opening counts.
        if (part.getSize() > mostBytes || unpacked + part.getSize() > Limits.LIST_BYTES) {
            throw tooLarge();
        }
        unpacked += part.getSize();
        return new XmlPart(zip.getInputStream(part), (int) part.getSize());
    }

    static ProblemException tooLarge() {
        return Extent.tooLarge("Unpacked, a workbook may have " + Limits.LIST_BYTES + " bytes: " + TEXT_BYTES
                + " of them in texts, and " + PART_BYTES + " in styles or any other part but a sheet."
                + " Save this one as CSV");
    }

    private static String key(String name) {
        return name.substring(name.startsWith("/") ? 1 : 0).toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
