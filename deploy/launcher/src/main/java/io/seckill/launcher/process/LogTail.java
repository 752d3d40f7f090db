package io.seckill.launcher.process;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The end of a log, however large the log is. */
public final class LogTail {
    private static final int MAX_BYTES = 4 << 20;
    private static final int QUOTED_LINES = 25;

    private LogTail() {}

    public static String of(Path log, int lines) throws IOException {
        return String.join("\n", last(read(log), lines));
    }

    /** Indented for an error message, and without stack frames, which would push the cause out of sight. */
    public static String quote(Path log) throws IOException {
        List<String> telling = read(log).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("\tat ") && !line.startsWith("\t... "))
                .map(line -> "  | " + line)
                .toList();
        return telling.isEmpty() ? "  (it printed nothing)" : String.join("\n", last(telling, QUOTED_LINES));
    }

    private static List<String> last(List<String> lines, int count) {
        return lines.subList(Math.max(0, lines.size() - count), lines.size());
    }

    private static List<String> read(Path log) throws IOException {
        if (!Files.exists(log)) {
            return List.of();
        }
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            long length = file.length();
            byte[] bytes = new byte[(int) Math.min(length, MAX_BYTES)];
            file.seek(length - bytes.length);
            file.readFully(bytes);
            return new String(bytes, StandardCharsets.UTF_8).lines().toList();
        }
    }
}
