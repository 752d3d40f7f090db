package io.seckill.engine.store;

import java.util.List;

/** Every script answers with a word, followed by the values that go with it. */
public record Reply(String word, List<String> values) {
    public String value(int index) {
        return values.get(index);
    }
}
