package io.seckill.engine.redis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A script's answer: a word, and then values, which are taken one after another in the order that the script lists them. */
public final class Reply {
    private final Iterator<String> values;
    private final String word;

    Reply(List<String> answer) {
        this.values = answer.iterator();
        this.word = values.next();
    }

    public String word() {
        return word;
    }

    public boolean is(String expected) {
        return word.equals(expected);
    }

    public String text() {
        return values.next();
    }

    public long number() {
        return Long.parseLong(text());
    }

    /** Null for the empty text. */
    public @Nullable Long numberOrNull() {
        return TicketText.orNull(text(), Long::valueOf);
    }

    /** Calls the reader once for each SKU. */
    public <T> Map<String, T> each(List<String> skus, Supplier<T> reader) {
        Map<String, T> bySku = new HashMap<>();
        skus.forEach(sku -> bySku.put(sku, reader.get()));
        return bySku;
    }

    /** Calls the reader until it has taken all values that are left. */
    public <T> List<T> rest(Supplier<T> reader) {
        List<T> all = new ArrayList<>();
        while (values.hasNext()) {
            all.add(reader.get());
        }
        return all;
    }
}
