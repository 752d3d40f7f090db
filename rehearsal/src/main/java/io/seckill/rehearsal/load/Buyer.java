package io.seckill.rehearsal.load;

/** A buyer who is logged in already, so that signing in costs nothing while the clock runs. */
public record Buyer(String id, String token, String sku, boolean repeats, Habit habit) {
    /** What they do once they have won. */
    public enum Habit {
        KEEPS,
        PAYS,
        WALKS_AWAY
    }
}
