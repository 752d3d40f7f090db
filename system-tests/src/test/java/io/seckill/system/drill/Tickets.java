package io.seckill.system.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.net.http.HttpRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.springframework.jdbc.core.JdbcTemplate;

/** How the crowd gets its tokens in a sale with a waiting line, and what it saw on the way. Each buyer joins once. */
final class Tickets {
    private record Join(String buyer, long askedNanos, long answeredNanos, String joinedAt) {}

    final Map<String, String> tokens = new ConcurrentHashMap<>();

    /** Buyers who had no ticket, or another one, or who were given a second token. */
    private final Queue<String> lost = new ConcurrentLinkedQueue<>();

    /** Buyers whose position rose, or who had to wait again. */
    private final Queue<String> setBack = new ConcurrentLinkedQueue<>();

    private final Map<String, Long> firstAsked = new ConcurrentHashMap<>();
    private final Map<String, Join> joins = new ConcurrentHashMap<>();
    private final Map<String, Integer> positions = new ConcurrentHashMap<>();
    private final Line line;

    Tickets(Line line) {
        this.line = line;
    }

    HttpRequest.Builder next(History.Request request) {
        firstAsked.putIfAbsent(request.buyer(), System.nanoTime());
        return joins.containsKey(request.buyer())
                ? line.polling(request.buyer())
                : line.joining(
                        request.buyer(),
                        "{%s, 'alternatives': [%s]}"
                                .formatted(
                                        request.units(),
                                        request.choices().size() > 1
                                                ? "'" + request.choices().get(1) + "'"
                                                : ""));
    }

    /** The one that their token names. */
    String skuOf(String buyer) {
        return tokens.get(buyer).split("~", -1)[0];
    }

    void saw(String buyer, Answer ticket) {
        if (ticket.status() == 404) {
            lost.add(buyer + " lost their ticket");
        }
        if (ticket.status() != 200) {
            return;
        }
        Join join = joins.computeIfAbsent(
                buyer, first -> new Join(buyer, firstAsked.get(buyer), System.nanoTime(), ticket.text("joinedAt")));
        if (!join.joinedAt().equals(ticket.text("joinedAt"))) {
            lost.add(buyer + " has another ticket");
        }
        if (ticket.word().equals("WAITING")) {
            int position = ticket.json().get("position").asInt();
            Integer before = positions.put(buyer, position);
            if ((before != null && before < position) || tokens.containsKey(buyer)) {
                setBack.add(buyer + " went back to " + position);
            }
        } else if (ticket.word().equals("ADMITTED")
                && !tokens.computeIfAbsent(buyer, first -> ticket.text("token")).equals(ticket.text("token"))) {
            lost.add(buyer + " was admitted twice");
        }
    }

    /** P9. When Redis loses an admission that Kafka did not have yet, that buyer is ahead of the others once more. */
    void check(JdbcTemplate stockDb, boolean redisLostData) {
        assertThat(lost)
                .as("P9: buyers who lost their place, or got two tokens")
                .isEmpty();
        if (!redisLostData) {
            assertThat(setBack).as("P9: buyers who were set back").isEmpty();
        }
        List<String> byPlace = await().atMost(Stack.PATIENCE)
                .until(
                        () -> stockDb.queryForList(
                                "SELECT buyer_id FROM tickets WHERE sale_id = ? ORDER BY place",
                                String.class,
                                line.sale()),
                        stored -> new HashSet<>(stored).containsAll(joins.keySet()));
        long latestAsked = Long.MIN_VALUE;
        for (Join join :
                byPlace.stream().filter(joins::containsKey).map(joins::get).toList()) {
            assertThat(join.answeredNanos())
                    .as("P9: %s is behind a buyer who asked only after their answer", join.buyer())
                    .isGreaterThan(latestAsked);
            latestAsked = Math.max(latestAsked, join.askedNanos());
        }
    }
}
