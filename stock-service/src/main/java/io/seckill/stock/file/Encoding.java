package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file's text, without its BOM. */
record Encoding(Path file, Charset charset) {

    /** A BOM says it, or else the uploader. Any other file must be UTF-8, since a wrong guess would make other ids. */
    static Encoding of(Path file, @Nullable Charset declared) throws IOException {
        Encoding encoding;
        try (BOMInputStream bytes = bytesOf(file)) {
            encoding = new Encoding(
                    file,
                    bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : requireNonNullElse(declared, UTF_8));
        }
        long line = encoding.firstDamagedLine();
        if (line > 0) {
            throw Faults.needsCharset(line, "has bytes that are not text in " + encoding.charset.name());
        }
        return encoding;
    }

    BufferedReader open() throws IOException {
        return new BufferedReader(new InputStreamReader(bytesOf(file), charset));
    }

    private static BOMInputStream bytesOf(Path file) throws IOException {
        return BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    /** 0 if there is none. A decoder marks what it cannot read, as does a program that has damaged the text before. UTF-16 shows as zeros. */
    private long firstDamagedLine() throws IOException {
        try (BufferedReader text = open()) {
            char[] buffer = new char[8_192];
            long line = 1;
            for (int read = text.read(buffer); read >= 0; read = text.read(buffer)) {
                for (int i = 0; i < read; i++) {
                    if (buffer[i] == '\uFFFD' || buffer[i] == 0) {
                        return line;
                    }
                    line += buffer[i] == '\n' ? 1 : 0;
                }
            }
            return 0;
        }
    }
}
