package io.seckill.rehearsal.verdict;

/** What a buyer was told in the end, after any retries. */
public sealed interface Answer {
    String buyerId();

    record Won(String buyerId, String orderId) implements Answer {}

    record SoldOut(String buyerId) implements Answer {}

    /** Anything else, including no final answer. */
    record Unexpected(String buyerId, String what) implements Answer {}
}
