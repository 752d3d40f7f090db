package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Each way in which an upload is read, down to its last value. */
enum Readers {
    LIST,
    PRODUCTS;

    /** The status of the answer. Any fault that is no refusal is thrown. */
    int status(Path file) {
        try {
            if (this == LIST) {
                Preview.of(new ListFile(file, new ReadOptions(null, null, null)));
            } else {
                for (ProductRow row : new ProductFile(file, new ProductFile.Options(null, "EUR", null)).rows()) {
                    row.name("");
                    row.listPrice(row.currency(null), 0L);
                    row.stock();
                }
            }
            return 200;
        } catch (ProblemException refusal) {
            return refusal.problem().code().status();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
