package io.seckill.rehearsal.load;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.seckill.rehearsal.verdict.Answer;
import java.util.Optional;

/** Reads the replies to one buyer's request and its repeats. */
final class Purchase {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int QUOTED_CHARACTERS = 300;

    private final Buyer buyer;
    private String pendingOrderId = "";

    Purchase(Buyer buyer) {
        this.buyer = buyer;
    }

    Buyer buyer() {
        return buyer;
    }

    /** The final answer, or none if the same request should be sent again. */
    Optional<Answer> read(Reply reply) {
        if (!reply.arrived() || reply.status() == 429 || reply.status() == 503) {
            return Optional.empty();
        }
        JsonNode body = parse(reply.body());
        String orderId = body.path("orderId").asText("");
        if (!pendingOrderId.isEmpty() && !pendingOrderId.equals(orderId)) {
            return Optional.of(unexpected("order " + pendingOrderId + ", and on repeating the request ", reply));
        }
        if (reply.status() == 202 && !orderId.isEmpty()) {
            String status = body.path("status").asText();
            if (status.equals("ACCEPTED")) {
                return Optional.of(new Answer.Won(buyer.id(), orderId));
            }
            if (status.equals("PENDING")) {
                pendingOrderId = orderId;
                return Optional.empty();
            }
        }
        boolean soldOut = reply.status() == 409 && body.path("code").asText().equals("SOLD_OUT");
        return Optional.of(soldOut ? new Answer.SoldOut(buyer.id()) : unexpected("", reply));
    }

    Answer giveUp(Reply last) {
        return unexpected("no final answer; the last was ", last);
    }

    private Answer unexpected(String prefix, Reply reply) {
        String body = reply.body().substring(0, Math.min(reply.body().length(), QUOTED_CHARACTERS));
        return new Answer.Unexpected(buyer.id(), prefix + (reply.arrived() ? reply.status() + " " : "") + body);
    }

    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }
}
