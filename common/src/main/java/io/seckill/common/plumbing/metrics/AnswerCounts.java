package io.seckill.common.plumbing.metrics;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.wire.purchase.AnswerReport;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Counts a process's answers to purchases in memory, for a sale's stats. A crash loses the last second's. */
public final class AnswerCounts {
    private static final int MOST_SALES = 10_000;

    /** A sale that is forgotten here and comes back counts from 0 under a new name. */
    private final Cache<String, Tally> sales = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(1))
            .maximumSize(MOST_SALES)
            .executor(Runnable::run)
            .build();

    public void add(String saleId, String answer) {
        sales.get(saleId, id -> new Tally())
                .answers
                .computeIfAbsent(answer, name -> new LongAdder())
                .increment();
    }

    /** Hands over what has changed, if anything. If that throws, the next call hands it over again. */
    public synchronized void report(Consumer<List<AnswerReport>> receiver) {
        Map<Tally, AnswerReport> changed = new HashMap<>();
        sales.asMap().forEach((saleId, tally) -> {
            Map<String, Long> answers = new HashMap<>();
            tally.answers.forEach((answer, count) -> answers.put(answer, count.sum()));
            if (!answers.equals(tally.reported)) {
                changed.put(tally, new AnswerReport(saleId, tally.reporter, answers));
            }
        });
        if (!changed.isEmpty()) {
            receiver.accept(List.copyOf(changed.values()));
            changed.forEach((tally, report) -> tally.reported = report.answers());
        }
    }

    private static final class Tally {
        final String reporter = UUID.randomUUID().toString();
        final Map<String, LongAdder> answers = new ConcurrentHashMap<>();
        Map<String, Long> reported = Map.of();
    }
}
