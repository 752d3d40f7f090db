package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Parameters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.web.util.UriComponentsBuilder;

/** Each way in which an upload is read, down to its last value. */
enum Readers {
    LIST,
    PRODUCTS;

    static ProductOptions options(Charset charset, String query) {
        Map<String, List<String>> values =
                UriComponentsBuilder.newInstance().query(query).build().getQueryParams();
        return new ProductOptions(charset, new Parameters(values, List.copyOf(values.keySet())));
    }

    /** The status of the answer. Any fault that is no refusal is thrown. */
    int status(Path file) {
        try {
            if (this == LIST) {
                Preview.of(new ListFile(file, new ReadOptions(null, null, null)), Stream.of());
            } else {
                for (ProductRow row : new ProductFile(file, options(null, "currency=EUR&stock=0")).rows()) {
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
