package io.seckill.stock.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.problem.Refusals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class UploadedFilesTest {
    private final UploadedFiles files = new UploadedFiles();

    @Test
    void fourUploadsMayBeArrivingAndAFifthIsToldToTryAgain() throws IOException {
        assertThatThrownBy(() -> upload(5)).hasMessageContaining("Other files are being uploaded");

        assertThat(upload(4)).isZero();
    }

    /** Each begins while the one before it is still arriving. */
    private long upload(int atOnce) throws IOException {
        InputStream body = new InputStream() {
            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                return read();
            }

            @Override
            public int read() throws IOException {
                if (atOnce > 1) {
                    upload(atOnce - 1);
                }
                return -1;
            }
        };
        return files.with(body, 1, Refusals::listTooLarge, Files::size);
    }
}
