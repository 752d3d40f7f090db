package io.seckill.system.drill;

import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Installation;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A crowd that buys, retries, pays, goes through the shop's checkout, cancels, is refunded and walks away, until it is stopped. Staff void some
 * of its orders, and extend the others. It repeats whatever got no final answer. */
public final class Shoppers implements AutoCloseable {
    public static final int LIMIT = 2;
    public static final int STOCK = 60;
    public static final long PRICE = 100;

    /** The time to pay, and the grace. */
    static final Duration UNTIL_EXPIRY = Duration.ofSeconds(2 + 1);

    private static final int THREADS = 6;
    private static final int BUYERS = 500;
    private static final int MOST_WAITING = 200;

    /** So that each is asked again well within a token's life. */
    private static final int MOST_POLLING = 60;

    private static final Set<String> UNDECIDED = Set.of("BROKEN", "UNAVAILABLE", "RATE_LIMITED", "PENDING");

    public final History history = new History();
    public final String sale;

    /** Null in a sale without a line. */
    final Tickets tickets;

    final FeedFollower feed;
    final Carts carts;
    private final Api api;
    private final Queue<BooleanSupplier> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicInteger numbers = new AtomicInteger();

    /** Units that are paid for do not come back, and the sale has to go on for as long as the test does. */
    private final AtomicInteger unitsKept = new AtomicInteger();

    private final List<CompletableFuture<Void>> threads;
    private volatile boolean shopping = true;
    private volatile boolean closed;

    public Shoppers(Installation stack, long seed, int shards, boolean withLine) {
        this.api = stack.api();
        this.feed = new FeedFollower(stack);
        this.carts = new Carts(api, request -> settled(request, 409));
        this.sale = api.sale(
                "'limitPerBuyer': %d, 'abandonLimit': 1000, 'paymentSeconds': 2, 'graceSeconds': 1, 'shards': %d, 'mode': '%s', 'tokenSeconds': 5"
                        .formatted(LIMIT, shards, withLine ? "QUEUE" : "INSTANT"),
                STOCK,
                STOCK);
        api.edit(
                sale,
                "{'items': [{'sku': '%s-1', 'rates': [{'id': 'full', 'name': 'Full', 'price': %d}, {'id': 'half', 'name': 'Half', 'price': %d}]}]}"
                        .formatted(sale, PRICE, PRICE / 2));
        this.tickets = withLine ? new Tickets(new Line(api, sale)) : null;
        this.threads = IntStream.range(0, THREADS)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> shop(new Random(seed * THREADS + n)), task -> new Thread(task).start()))
                .toList();
    }

    /** Proves that the sale is going on. */
    public void awaitMoreAccepted(int more) {
        int wanted = history.accepted() + more;
        await().atMost(Stack.PATIENCE)
                .until(() -> history.accepted() >= wanted || threads.stream().anyMatch(CompletableFuture::isDone));
        threads.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
    }

    /** Returns once every request has its final answer. */
    public void finish() {
        shopping = false;
        await().atMost(Stack.PATIENCE).until(() -> threads.stream().allMatch(CompletableFuture::isDone));
        threads.forEach(CompletableFuture::join);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void shop(Random random) {
        while (!closed && (shopping || !waiting.isEmpty())) {
            BooleanSupplier step = shopping
                            && waiting.size() < (tickets == null ? MOST_WAITING : MOST_POLLING)
                            && (waiting.isEmpty() || random.nextInt(3) == 0)
                    ? newPurchase(random)
                    : waiting.poll();
            boolean done = step == null || step.getAsBoolean();
            if (!done) {
                waiting.add(step);
            }
            if (random.nextInt(40) == 0) {
                feed.readOn();
            }
            // The services share the machine, and a killed one needs it to start.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(done ? 40 : 150));
        }
    }

    private BooleanSupplier newPurchase(Random random) {
        int number = numbers.incrementAndGet();
        History.Request request = new History.Request(
                "buyer-" + (tickets == null ? random.nextInt(BUYERS) : number),
                "key-" + number,
                sale + "-" + random.nextInt(2),
                random.nextInt(4) == 0 ? 2 : 1);
        int fate = random.nextInt(20);
        BooleanSupplier purchase = () -> buy(request, orderId -> followUp(request, orderId, fate));
        return tickets == null ? purchase : () -> queue(request, fate == 19 ? () -> queue(request, null) : purchase);
    }

    /** Polls until the buyer is admitted and hands on to the next step; with none, until the token has run out. */
    private boolean queue(History.Request request, BooleanSupplier whenAdmitted) {
        Optional<Answer> answer = send(tickets.next(request), 200, 404, 409);
        answer.ifPresent(ticket -> tickets.saw(request.buyer(), ticket));
        String word = answer.map(Answer::word).orElse("BROKEN");
        if (word.equals("ADMITTED")) {
            if (whenAdmitted != null && !whenAdmitted.getAsBoolean()) {
                waiting.add(whenAdmitted);
            }
            return whenAdmitted != null;
        }
        return !word.equals("WAITING") && !UNDECIDED.contains(word);
    }

    String body(History.Request request) {
        return tickets == null
                ? "{" + request.units() + "}"
                : "{'token': '" + tickets.tokens.get(request.buyer()) + "'}";
    }

    private void followUp(History.Request request, String orderId, int fate) {
        long total = request.total();
        if (fate % 2 == 0) {
            waiting.add(() -> buy(request, again -> {}));
        }
        if (fate < 9) {
            waiting.add(() -> cancel(request.buyer(), orderId));
        }
        boolean staffStepIn = Math.floorMod(request.key().hashCode(), 3) == 0;
        if (staffStepIn && (fate == 8 || fate == 16)) {
            waiting.add(() -> voidOrder(orderId, true));
        }
        if (staffStepIn && fate == 17) {
            waiting.add(() -> correct("extensions", orderId, "{'seconds': 1}"));
        }
        if (fate == 11) {
            inTurn(() -> carts.open(orderId), () -> carts.cancel(request.buyer(), orderId), () -> {
                pay(
                        orderId,
                        total,
                        ", 'extras': 10, 'discount': 10, 'checkout': 'cart'",
                        reference -> waiting.add(() -> refund(orderId, reference, true)));
                return true;
            });
        } else if (fate == 18) {
            inTurn(() -> carts.open(orderId), () -> carts.openAnother(orderId), () -> !staffStepIn || letGo(orderId));
        } else if (fate >= 7 && fate < 16) {
            boolean keeps = fate >= 13 && unitsKept.addAndGet(request.quantity()) <= STOCK / 2;
            pay(orderId, fate == 9 ? total - 1 : total, "", reference -> {
                if (!keeps || fate == 13) {
                    waiting.add(() -> refund(orderId, reference, !keeps));
                }
                if (staffStepIn && (fate == 12 || fate == 15)) {
                    waiting.add(() -> voidOrder(orderId, !keeps));
                }
                if (keeps && fate == 14) {
                    pay(orderId, total, "", second -> {});
                }
            });
        }
    }

    private void inTurn(BooleanSupplier... steps) {
        waiting.add(() -> {
            boolean done = steps[0].getAsBoolean();
            if (done && steps.length > 1) {
                inTurn(Arrays.copyOfRange(steps, 1, steps.length));
            }
            return done;
        });
    }

    private boolean buy(History.Request request, Consumer<String> whenAccepted) {
        history.firstSentNanos.putIfAbsent(request, System.nanoTime());
        Optional<Answer> answer = send(api.purchase(sale, request.buyer(), request.key(), body(request)), 202, 409);
        History.Told told = new History.Told(
                request,
                answer.map(Answer::word).orElse("BROKEN"),
                answer.map(Answer::orderId).orElse(""));
        history.purchases.add(told);
        if (told.word().equals("ACCEPTED")) {
            history.accepted.put(told.orderId(), request);
            whenAccepted.accept(told.orderId());
        }
        return !UNDECIDED.contains(told.word());
    }

    private boolean cancel(String buyer, String orderId) {
        return cancel(api.post("/api/v1/orders/" + orderId + "/cancel", api.token(buyer), ""), orderId);
    }

    private boolean letGo(String orderId) {
        return cancel(api.post("/admin/v1/orders/" + orderId + "/cancel", api.operatorKey, ""), orderId);
    }

    private boolean cancel(HttpRequest.Builder request, String orderId) {
        Optional<Answer> answer = settled(request, 409);
        answer.filter(told -> told.status() == 200).ifPresent(told -> history.cancels.add(orderId));
        return answer.isPresent();
    }

    private void pay(String orderId, long amount, String more, Consumer<String> whenReported) {
        String reference = sale + "-payment-" + numbers.incrementAndGet();
        waiting.add(() -> {
            Optional<Answer> answer = settled(
                    api.post(
                            "/admin/v1/orders/" + orderId + "/payments",
                            api.operatorKey,
                            "{'reference': '%s', 'amount': %d, 'currency': 'CNY'%s}"
                                    .formatted(reference, amount, more)),
                    200);
            answer.ifPresent(told -> {
                history.payments.add(new History.Paid(orderId, reference, amount, told.text("outcome")));
                whenReported.accept(reference);
            });
            return answer.isPresent();
        });
    }

    private boolean refund(String orderId, String reference, boolean restock) {
        Optional<Answer> answer = settled(
                api.post(
                        "/admin/v1/orders/" + orderId + "/refunds",
                        api.operatorKey,
                        "{'paymentReference': '%s', 'restock': %s}".formatted(reference, restock)),
                200);
        answer.ifPresent(told -> history.refunds.add(reference));
        return answer.isPresent();
    }

    private boolean voidOrder(String orderId, boolean restock) {
        boolean done = correct("voids", orderId, "{'orderIds': ['%s'], 'restock': %s}".formatted(orderId, restock));
        if (done) {
            history.voids.add(orderId);
        }
        return done;
    }

    private boolean correct(String route, String key, String json) {
        return settled(
                        api.post("/admin/v1/sales/" + sale + "/" + route, api.operatorKey, json)
                                .header("Idempotency-Key", key),
                        200)
                .filter(answer -> answer.status() == 200)
                .isPresent();
    }

    /** After a loss of Redis data, an order that is still in Kafka is a 404 for a moment. */
    private Optional<Answer> settled(HttpRequest.Builder request, int alsoExpected) {
        return send(request, 200, 404, alsoExpected)
                .filter(answer -> answer.status() != 404 && !UNDECIDED.contains(answer.word()));
    }

    private Optional<Answer> send(HttpRequest.Builder request, Integer... expected) {
        Answer answer;
        try {
            answer = api.send(request);
        } catch (UncheckedIOException broken) {
            return Optional.empty();
        }
        history.answers.incrementAndGet();
        if (!List.of(expected).contains(answer.status()) && !UNDECIDED.contains(answer.word())) {
            history.surprises.add(answer.json().toString());
        }
        return Optional.of(answer);
    }
}
