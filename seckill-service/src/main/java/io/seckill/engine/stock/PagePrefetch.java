package io.seckill.engine.stock;

import io.seckill.common.wire.request.Page;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Reads a long list from stock-service one page ahead, so that MySQL and Redis work at the same time. */
public final class PagePrefetch {
    private PagePrefetch() {}

    /** {@code read} is given null for the first page. */
    public static <T> void forEach(Function<@Nullable String, Page<T>> read, Consumer<List<T>> take) {
        try (Stream<Page<T>> pages = at(read, null)
                .expand(page -> page.next() == null ? Mono.empty() : at(read, page.next()))
                .toStream(1)) {
            pages.forEach(page -> take.accept(page.items()));
        }
    }

    private static <T> Mono<Page<T>> at(Function<@Nullable String, Page<T>> read, @Nullable String cursor) {
        return Mono.fromCallable(() -> read.apply(cursor)).subscribeOn(Schedulers.boundedElastic());
    }
}
