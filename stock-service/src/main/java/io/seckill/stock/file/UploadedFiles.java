package io.seckill.stock.file;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.ProxyOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Keeps an upload on disk while it is read, and bounds how many are kept and how many are read at once. */
@Component
public class UploadedFiles {
    private static final int KEPT_AT_ONCE = 4;
    private static final int READ_AT_ONCE = 2;
    private static final Logger log = LoggerFactory.getLogger(UploadedFiles.class);

    private final Semaphore room = new Semaphore(KEPT_AT_ONCE);
    private final Semaphore turn = new Semaphore(READ_AT_ONCE);

    public <T> T with(InputStream body, long mostBytes, Supplier<ProblemException> tooLarge, IOFunction<Path, T> work)
            throws IOException {
        return holding(room, 1, () -> {
            Path saved = newFile();
            try {
                if (!save(body, saved, mostBytes)) {
                    throw tooLarge.get();
                }
                // A workbook's texts are held in memory, so it is read alone.
                return holding(turn, Table.isWorkbook(saved) ? READ_AT_ONCE : 1, () -> work.apply(saved));
            } finally {
                Files.delete(saved);
            }
        });
    }

    private static <T> T holding(Semaphore permits, int count, IOSupplier<T> work) throws IOException {
        if (!permits.tryAcquire(count)) {
            throw Code.UNAVAILABLE.exception("Other files are being uploaded. Send the same request again.");
        }
        try {
            return work.get();
        } finally {
            permits.release(count);
        }
    }

    private static Path newFile() {
        try {
            return Files.createTempFile("seckill-upload-", null);
        } catch (IOException e) {
            throw noRoom(e);
        }
    }

    /** False as soon as it is too large. */
    private static boolean save(InputStream body, Path file, long mostBytes) throws IOException {
        try (OutputStream out = new ProxyOutputStream(Files.newOutputStream(file)) {
            @Override
            protected void handleIOException(IOException e) {
                throw noRoom(e);
            }
        }) {
            return IOUtils.copyLarge(body, out, 0, mostBytes + 1, new byte[64 * 1024]) <= mostBytes;
        }
    }

    private static ProblemException noRoom(IOException cause) {
        log.warn("An upload is refused, since it cannot be kept in java.io.tmpdir: {}", cause.toString());
        return Code.UNAVAILABLE.exception("stock-service has no room for the file. Send the same request again later.");
    }
}
