package io.seckill.rehearsal.load;

import io.netty.handler.codec.http.HttpMethod;
import io.seckill.rehearsal.verdict.Answer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** One buyer's way through the sale: which request is next, and what its reply means. */
final class Journey {
    /** From {@link #read}: the outcome is unknown, so the same request is to be sent again. */
    static final long AGAIN = -1;

    private static final JsonMapper JSON = new JsonMapper();
    private static final int QUOTED_CHARACTERS = 300;

    /** Nobody pays in the moment of buying. */
    private static final long PAYING_MILLIS = 2_000;

    enum Step {
        JOIN,
        POLL,
        BUY,
        PAY,
        CANCEL
    }

    /** What all journeys share. A line that has not moved for {@code linePatience} has failed. */
    record Shop(String saleId, boolean hasLine, Shelf shelf, Duration linePatience) {}

    record Request(HttpMethod method, String path, String json) {}

    final Buyer buyer;
    private final Shop shop;
    private Step step;
    private boolean repeated;

    /** The first choice, until a ticket names another. */
    private String sku;

    private String token = "";
    private String orderId = "";
    private String entryId = "";
    private boolean won;
    private @Nullable Answer answer;

    Journey(Buyer buyer, Shop shop) {
        this.buyer = buyer;
        this.shop = shop;
        this.sku = buyer.choices().get(0);
        this.step = shop.hasLine() ? Step.JOIN : Step.BUY;
    }

    /** Null until it is over. */
    @Nullable
    Answer answer() {
        return answer;
    }

    String sku() {
        return sku;
    }

    Step step() {
        return step;
    }

    /** Empty unless the sale is a raffle. */
    String entryId() {
        return entryId;
    }

    boolean hasWon() {
        return won;
    }

    Request request() {
        String sale = "/api/v1/sales/" + shop.saleId();
        return switch (step) {
            case JOIN -> new Request(HttpMethod.POST, sale + "/queue", buyer.wish());
            case POLL -> new Request(HttpMethod.GET, sale + "/queue", "");
            case BUY ->
                new Request(
                        HttpMethod.POST,
                        sale + "/purchases",
                        token.isEmpty() ? buyer.wish() : "{\"token\":\"" + token + "\"}");
            case PAY -> new Request(HttpMethod.POST, "/api/v1/orders/" + orderId + "/test-payment", "");
            case CANCEL -> new Request(HttpMethod.POST, "/api/v1/orders/" + orderId + "/cancel", "");
        };
    }

    /** The milliseconds until the next request, or {@link #AGAIN}. */
    long read(Reply reply) {
        // 502 and 504 come from a load balancer whose gateway is gone.
        if (!reply.arrived() || reply.status() == 429 || (reply.status() >= 502 && reply.status() <= 504)) {
            return AGAIN;
        }
        JsonNode body = parse(reply.body());
        String word = body.path(reply.status() < 300 ? "status" : "code").asString("");
        return switch (step) {
            case JOIN, POLL -> ticket(reply, word, body);
            case BUY -> receipt(reply, word, body.path("orderId").asString(""));
            case PAY, CANCEL ->
                word.equals(step == Step.PAY ? "PAID" : "CANCELLED")
                        ? end(new Answer.Won(buyer.id(), orderId, word))
                        : unexpected("", reply);
        };
    }

    void giveUp(Reply last) {
        unexpected("no final answer; the last was ", last);
    }

    private long ticket(Reply reply, String word, JsonNode ticket) {
        entryId = ticket.path("entryId").asString(entryId);
        sku = ticket.path("sku").stringValue(sku);
        return switch (word) {
            case "USED" -> {
                orderId = ticket.path("orderId").asString("");
                won = !entryId.isEmpty();
                yield won ? followUp() : unexpected("", reply);
            }
            case "WAITING" -> {
                // A raffle's crowd asks only after every unit is served.
                if (buyer.choices().stream().allMatch(shop.shelf()::isEmpty)
                        || (step == Step.POLL && !entryId.isEmpty())) {
                    yield end(new Answer.SoldOut(buyer.id()));
                }
                yield shop.shelf().lineStoodFor(shop.linePatience())
                        ? unexpected("a line that does not move although units are left: ", reply)
                        : next(Step.POLL, ticket.path("pollAfterMs").asLong(0));
            }
            case "ADMITTED" -> {
                shop.shelf().lineMoved();
                token = ticket.path("token").asString("");
                yield buyer.habit() == Buyer.Habit.WALKS_AWAY ? end(new Answer.Left(buyer.id())) : next(Step.BUY, 0);
            }
            case "SOLD_OUT" -> end(new Answer.SoldOut(buyer.id()));
            case "EXPIRED", "QUEUE_FULL" -> end(new Answer.Left(buyer.id()));
            // Redis has lost the line.
            case "NOT_FOUND" -> step == Step.POLL ? next(Step.JOIN, 0) : unexpected("", reply);
            default -> unexpected("", reply);
        };
    }

    private long receipt(Reply reply, String word, String named) {
        if (!orderId.isEmpty() && !orderId.equals(named)) {
            return unexpected("order " + orderId + ", and on repeating the request ", reply);
        }
        orderId = named;
        boolean ordered = reply.status() == 202 && !orderId.isEmpty();
        if (ordered && word.equals("PENDING")) {
            return AGAIN;
        }
        if (ordered && word.equals("ACCEPTED")) {
            won = true;
        } else if (reply.status() != 409 || !word.equals(shop.hasLine() ? "TOKEN_EXPIRED" : "SOLD_OUT")) {
            return unexpected("", reply);
        }
        if (buyer.repeats() && !repeated) {
            repeated = true;
            return 0;
        }
        return won ? followUp() : end(shop.hasLine() ? new Answer.Left(buyer.id()) : new Answer.SoldOut(buyer.id()));
    }

    private long followUp() {
        if (buyer.habit() == Buyer.Habit.WALKS_AWAY) {
            return next(Step.CANCEL, 0);
        }
        shop.shelf().keep(sku);
        return buyer.habit() == Buyer.Habit.PAYS
                ? next(Step.PAY, PAYING_MILLIS)
                : end(new Answer.Won(buyer.id(), orderId, "AWAITING_PAYMENT"));
    }

    private long next(Step next, long afterMillis) {
        step = next;
        return afterMillis;
    }

    private long end(Answer last) {
        answer = last;
        return 0;
    }

    private long unexpected(String prefix, Reply reply) {
        String body = reply.body().substring(0, Math.min(reply.body().length(), QUOTED_CHARACTERS));
        return end(new Answer.Unexpected(buyer.id(), prefix + (reply.arrived() ? reply.status() + " " : "") + body));
    }

    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }
}
