package io.seckill.rehearsal.verdict;

/** What a buyer was told in the end, after any retries. */
public sealed interface Answer {
    String buyerId();

    /** {@code status} is what the buyer has left the order in. */
    record Won(String buyerId, String orderId, String status) implements Answer {}

    record SoldOut(String buyerId) implements Answer {}

    /** The line was full, or the buyer's token ran out. */
    record Left(String buyerId) implements Answer {}

    /** Anything else, including no final answer. */
    record Unexpected(String buyerId, String what) implements Answer {}
}
