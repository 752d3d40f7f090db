package io.seckill.engine.redis;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Every script answers with a word, followed by the values that go with it. */
public record Reply(String word, List<String> values) {
    public String value(int index) {
        return values.get(index);
    }

    public long number(int index) {
        return Long.parseLong(values.get(index));
    }

    public <T> List<T> pairs(BiFunction<String, String, T> reader) {
        return IntStream.range(0, values.size() / 2)
                .mapToObj(n -> reader.apply(values.get(2 * n), values.get(2 * n + 1)))
                .toList();
    }
}
