package io.seckill.orders.export;

import java.io.IOException;
import java.util.List;

/** A file that is written as its rows are read, so that neither memory nor a transaction grows with it. */
public interface Export {
    /** A cell is a {@link BigDecimal}, an {@link Instant} or text. */
    void add(List<List<Object>> rows) throws IOException;

    /** It is not called after a failure, which would end the answer as if it were whole. */
    default void finish() throws IOException {}
}
