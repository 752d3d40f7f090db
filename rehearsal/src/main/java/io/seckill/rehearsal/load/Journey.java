package io.seckill.rehearsal.load;

import io.netty.handler.codec.http.HttpMethod;
import io.seckill.rehearsal.verdict.Answer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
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

    /** A page looks at its open order so often, and a buyer types their address meanwhile. */
    private static final long ORDER_POLL_MILLIS = 4_000;

    private static final String ADDRESS = "{\"name\":\"A Visitor\",\"country\":\"CN\",\"line1\":\"Rehearsal Road 1\"}";

    /** A call that a visitor's page makes on the way, and the wait after it. */
    private record Aside(Step step, long thenMillis) {}

    /** What all journeys share. A line that has not moved for {@code linePatience} has failed. */
    record Shop(String saleId, boolean hasLine, boolean visitors, Shelf shelf, Duration linePatience) {}

    record Request(HttpMethod method, String path, String json, Map<String, String> headers) {
        Request(HttpMethod method, String path, String json) {
            this(method, path, json, Map.of());
        }
    }

    final Buyer buyer;
    private final Shop shop;
    private final Queue<Aside> asides = new ArrayDeque<>(4);
    private Step step;
    private boolean repeated;

    /** The first choice, until a ticket names another. */
    private String sku;

    private String solution = "";
    private String checkout = "";
    private @Nullable String place;
    private String orderId = "";
    private String entryId = "";
    private boolean won;
    private @Nullable Answer answer;

    Journey(Buyer buyer, Shop shop) {
        this.buyer = buyer;
        this.shop = shop;
        this.sku = buyer.choices().get(0);
        this.step = shop.hasLine() ? Step.JOIN : Step.BUY;
        if (shop.visitors()) {
            Stream.of(Step.TIME, Step.PURCHASES, Step.TICKET, Step.CHALLENGE)
                    .forEach(first -> asides.add(new Aside(first, 0)));
        }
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
        return asides.isEmpty() ? step : asides.element().step();
    }

    /** They have made their first calls, up to their join's or their purchase's answer. */
    boolean hasArrived() {
        return step != Step.JOIN || answer != null;
    }

    /** Null unless they wait in a line that has told them their place. */
    @Nullable
    String place() {
        return step == Step.POLL ? place : null;
    }

    /** The sale's page shows that nothing is left to wait for. */
    void goHome() {
        end(new Answer.SoldOut(buyer.id()));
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
        return switch (step()) {
            case TIME -> new Request(HttpMethod.GET, "/api/v1/time", "");
            case PURCHASES -> new Request(HttpMethod.GET, sale + "/purchases?limit=1000", "");
            case CHALLENGE -> new Request(HttpMethod.GET, sale + "/challenge", "");
            case JOIN ->
                new Request(
                        HttpMethod.POST,
                        sale + "/queue",
                        buyer.wish(),
                        solution.isEmpty() ? Map.of() : Map.of("Seckill-Challenge", solution));
            case TICKET, POLL -> new Request(HttpMethod.GET, sale + "/queue", "");
            case BUY ->
                new Request(
                        HttpMethod.POST,
                        sale + "/purchases",
                        checkout.isEmpty() ? buyer.wish() : checkout,
                        shop.visitors() ? Map.of("Prefer", "wait=2") : Map.of());
            case ORDERS -> new Request(HttpMethod.GET, "/api/v1/orders?saleId=" + shop.saleId() + "&limit=1000", "");
            case ADDRESS -> new Request(HttpMethod.PUT, "/api/v1/orders/" + orderId + "/address", ADDRESS);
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
        if (!asides.isEmpty()) {
            return aside(asides.remove(), reply);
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
            default -> throw new IllegalStateException(step + " is only ever an aside");
        };
    }

    private long aside(Aside made, Reply reply) {
        if (reply.status() != (made.step() == Step.TICKET ? 404 : 200)) {
            return unexpected("", reply);
        }
        if (made.step() == Step.CHALLENGE) {
            String solved = ProofOfWork.solve(parse(reply.body()));
            if (solved == null) {
                return unexpected("a challenge that a rehearsal cannot solve: ", reply);
            }
            solution = solved;
        }
        return made.thenMillis();
    }

    void giveUp(Reply last) {
        unexpected("no final answer; the last was ", last);
    }

    private long ticket(Reply reply, String word, JsonNode ticket) {
        entryId = ticket.path("entryId").asString(entryId);
        sku = ticket.path("sku").stringValue(sku);
        place = ticket.path("place").stringValue(null);
        solution = "";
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
                checkout = "{\"token\":\"" + ticket.path("token").asString("") + '"'
                        + (shop.visitors() ? agreedTo(ticket) : "") + '}';
                yield buyer.habit() == Buyer.Habit.WALKS_AWAY ? end(new Answer.Left(buyer.id())) : next(Step.BUY, 0);
            }
            case "SOLD_OUT" -> end(new Answer.SoldOut(buyer.id()));
            case "EXPIRED", "QUEUE_FULL" -> end(new Answer.Left(buyer.id()));
            // Redis has lost the line.
            case "NOT_FOUND" -> step == Step.POLL ? next(Step.JOIN, 0) : unexpected("", reply);
            default -> unexpected("", reply);
        };
    }

    /** The ticket's price, and the whole amount if it names its fee. */
    private static String agreedTo(JsonNode ticket) {
        long price = ticket.path("priceAtJoin").asLong(0);
        JsonNode fee = ticket.path("shippingFeeAtJoin");
        return ",\"expectedPrice\":" + price + (fee.isNumber() ? ",\"expectedAmount\":" + (price + fee.asLong()) : "");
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
        if (shop.visitors() && buyer.habit() == Buyer.Habit.PAYS) {
            Collections.addAll(
                    asides,
                    new Aside(Step.PURCHASES, 0),
                    new Aside(Step.ORDERS, ORDER_POLL_MILLIS),
                    new Aside(Step.PURCHASES, 0),
                    new Aside(Step.ORDERS, 0),
                    new Aside(Step.ADDRESS, PAYING_MILLIS));
            return next(Step.PAY, 0);
        }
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

    static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }
}
