package io.seckill.stock.answer;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

@Component
public record Answers(AnswerMapper rows) {
    private static final Set<String> NOT_REFUSALS = Set.of("ACCEPTED", "PENDING", "REPLAY", "JOINED");

    /** How often each was given. */
    public Map<String, Long> of(String saleId) {
        return rows.of(saleId).stream()
                .collect(Collectors.toMap(AnswerMapper.Count::answer, AnswerMapper.Count::times));
    }

    public static Map<String, Long> refusalsAmong(Map<String, Long> answers) {
        Map<String, Long> refusals = new TreeMap<>(answers);
        refusals.keySet().removeAll(NOT_REFUSALS);
        return refusals;
    }

    /** Those who hold units, and have hit their rate limit in the sale. */
    public List<String> rateLimitedWinners(String saleId) {
        return rows.rateLimitedWinners(saleId);
    }
}
