package io.seckill.common.wire.request;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list; {@code next} is the cursor of the following page, or null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {
    /** Follows a list to its end. {@code read} is given null for the first page. */
    public static <T> void forEach(Function<@Nullable String, Page<T>> read, Consumer<List<T>> take) {
        String cursor = null;
        do {
            Page<T> page = read.apply(cursor);
            if (!page.items.isEmpty()) {
                take.accept(page.items);
            }
            cursor = page.next;
        } while (cursor != null);
    }

    public <R> Page<R> map(Function<T, R> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
