package io.seckill.rehearsal.load;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A buyer who is logged in already, so that signing in costs nothing while the clock runs. */
public record Buyer(
        String id,
        String token,
        List<String> choices,
        @Nullable String rate,
        boolean repeats,
        Habit habit) {
    /** The body of their join, or of their purchase where there is no line. */
    String wish() {
        return "{\"sku\":\"" + choices.get(0) + '"'
                + (choices.size() == 1
                        ? ""
                        : ",\"alternatives\":[\"" + String.join("\",\"", choices.subList(1, choices.size())) + "\"]")
                + (rate == null ? ",\"quantity\":1" : ",\"rates\":{\"" + rate + "\":1}") + '}';
    }

    /** What they do once they have won. */
    public enum Habit {
        KEEPS,
        PAYS,
        WALKS_AWAY
    }
}
