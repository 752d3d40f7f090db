package io.seckill.system.stack;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public final class Crowd {
    private Crowd() {}

    /** The answers of {@code size} people, in their order, with at most {@code atOnce} of them asking at a time. */
    public static <T> List<T> of(int size, int atOnce, IntFunction<T> person) {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        try {
            List<CompletableFuture<T>> answers = IntStream.range(0, size)
                    .mapToObj(n -> CompletableFuture.supplyAsync(() -> person.apply(n), threads))
                    .toList();
            return answers.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }

    public static Map<String, Long> tally(List<Answer> answers) {
        return answers.stream().collect(Collectors.groupingBy(Answer::word, Collectors.counting()));
    }

    public static List<String> accepted(List<Answer> answers) {
        return answers.stream()
                .filter(answer -> answer.word().equals("ACCEPTED"))
                .map(Answer::orderId)
                .toList();
    }
}
