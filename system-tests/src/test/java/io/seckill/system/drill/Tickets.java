package io.seckill.system.drill;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Line;
import java.net.http.HttpRequest;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** How the crowd gets its tokens in a sale with a waiting line, and what it saw on the way. */
final class Tickets {
    final Map<String, String> tokens = new ConcurrentHashMap<>();

    /** Buyers whose position rose, or who were given a second token, without having joined again. */
    final Queue<String> wronged = new ConcurrentLinkedQueue<>();

    private final Set<String> joined = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> positions = new ConcurrentHashMap<>();
    private final Line line;

    Tickets(Line line) {
        this.line = line;
    }

    HttpRequest.Builder next(History.Request request) {
        return joined.contains(request.buyer())
                ? line.polling(request.buyer())
                : line.joining(
                        request.buyer(), "{'sku': '%s', 'quantity': %d}".formatted(request.sku(), request.quantity()));
    }

    void saw(String buyer, Answer ticket) {
        if (ticket.status() == 404) {
            wronged.add(buyer + " lost their ticket");
        }
        if (ticket.status() != 200) {
            return;
        }
        joined.add(buyer);
        if (ticket.word().equals("WAITING")) {
            int position = ticket.json().get("position").asInt();
            Integer before = positions.put(buyer, position);
            if ((before != null && before < position) || tokens.containsKey(buyer)) {
                wronged.add(buyer + " went back to " + position);
            }
        } else if (ticket.word().equals("ADMITTED")
                && !tokens.computeIfAbsent(buyer, first -> ticket.text("token")).equals(ticket.text("token"))) {
            wronged.add(buyer + " was admitted twice");
        }
    }
}
