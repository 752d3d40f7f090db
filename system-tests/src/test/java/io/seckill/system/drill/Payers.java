package io.seckill.system.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A crowd in a sale of its own that pays at the three providers, whose notices are dropped, late and repeated. Some pay
 * late, twice or never, and staff refund, also in the providers' own pages, and void. Its check holds the providers' books against MySQL.
 */
public final class Payers implements AutoCloseable {
    private static final int THREADS = 4;
    private static final long DUE = 107;

    private record Paid(StandIn provider, Trade trade) {}

    private final Stack stack;
    private final Api api;
    private final String sale;
    private final Queue<Paid> paid = new ConcurrentLinkedQueue<>();
    private final AtomicInteger buyers = new AtomicInteger();
    private final List<CompletableFuture<Void>> threads;
    private volatile boolean paying = true;

    public Payers(Stack stack, long seed) {
        this.stack = stack;
        this.api = stack.api;
        this.sale = api.sale("'paymentSeconds': 3, 'graceSeconds': 0, 'shippingFee': 7, 'needsAddress': true", 10_000);
        StandIns.ALL.forEach(provider -> provider.notices = StandIn.Notices.UNRELIABLE);
        this.threads = IntStream.range(0, THREADS)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> {
                            Random random = new Random(seed * THREADS + n);
                            while (paying) {
                                shop(buyers.incrementAndGet(), random);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
    }

    /** Proves that money is being taken. */
    public void awaitMorePayments() {
        int wanted = paid.size() + 12;
        await().atMost(Stack.PATIENCE)
                .until(() -> paid.size() >= wanted || threads.stream().anyMatch(CompletableFuture::isDone));
    }

    private void shop(int number, Random random) {
        String buyer = "payer-" + number;
        StandIn provider = StandIns.ALL.get(number % 3);
        StandIn other = StandIns.ALL.get((number + 1) % 3);
        int fate = random.nextInt(8);
        String order = surely(() -> api.buyPatiently(sale, buyer, "k", "")).orderId();
        surely(() -> api.setAddress(buyer, order, buyer));
        Optional<String> link = link(buyer, order, provider);
        Optional<String> second = fate == 0 ? link(buyer, order, other) : Optional.empty();
        if (fate == 1) {
            surely(() -> api.cancel(buyer, order));
        }
        Optional<Trade> trade = fate == 2 ? Optional.empty() : link.flatMap(open -> pay(provider, open));
        second.ifPresent(open -> pay(other, open));
        if (fate == 6) {
            trade.ifPresent(taken -> provider.refundInDashboard(taken, 30, Trade.RefundState.SUCCEEDED));
        }
        if (trade.isPresent() && fate >= 3 && fate <= 5) {
            // Staff can refund only what the engine has heard of. A part is a 409 once all is on its way back.
            String reference = trade.get().reference;
            await().atMost(Stack.PATIENCE)
                    .until(() -> surely(() -> api.refund(order, reference, "'amount': 30, 'reference': 'part'"))
                                    .status()
                            != 404);
            if (fate == 4) {
                surely(() -> api.refund(order, reference, "'restock': true"));
            } else if (fate == 5) {
                surely(() -> api.changeOnce("/sales/" + sale + "/voids", buyer, "{'orderIds': ['" + order + "']}"));
            }
        }
    }

    /** Empty if the order has expired first. */
    private Optional<String> link(String buyer, String order, StandIn provider) {
        Answer answer = surely(() -> api.patiently(() -> StandIns.checkout(api, buyer, order, provider)));
        return answer.status() == 409 && !answer.json().has("provider")
                ? Optional.empty()
                : Optional.of(StandIns.linkOf(answer));
    }

    private Optional<Trade> pay(StandIn provider, String link) {
        Optional<Trade> trade = provider.tryToPay(link);
        trade.ifPresent(taken -> paid.add(new Paid(provider, taken)));
        return trade;
    }

    private static Answer surely(Callable<Answer> request) {
        return await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreException(UncheckedIOException.class)
                .until(request, answer -> true);
    }

    /** P7 and P13 at the providers. It returns how many payments they took. */
    public int check() {
        paying = false;
        threads.forEach(CompletableFuture::join);
        paid.forEach(one -> one.provider().letADayPass(one.trade()));
        surely(() -> api.change("/sales/" + sale + "/reconciliations", ""));
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(500)).untilAsserted(() -> {
            assertThat(stack.orderCount(sale, "AWAITING_PAYMENT")).isZero();
            assertThat(api.asOperator("/sales/" + sale + "/reconciliations").text("status"))
                    .isEqualTo("DONE");
            assertThat(stack.orderDb.queryForList(
                            "SELECT reference FROM payments WHERE sale_id = ?", String.class, sale))
                    .as("P7: stored payments")
                    .containsExactlyInAnyOrderElementsOf(
                            paid.stream().map(one -> one.trade().reference).toList());
            assertThat(stack.orderDb.queryForList(
                            "SELECT r.status FROM refunds r JOIN orders o ON o.id = r.order_id WHERE o.sale_id = ?",
                            String.class,
                            sale))
                    .as("refunds")
                    .containsOnly("SUCCEEDED");
            for (StandIn provider : StandIns.ALL) {
                Map<String, Long> atProvider = paid.stream()
                        .filter(one -> one.provider() == provider && one.trade().held() != 0)
                        .collect(Collectors.toMap(
                                one -> one.trade().reference, one -> one.trade().held()));
                assertThat(heldForPaidOrders(provider))
                        .as("P7: what %s took, less what it paid back", provider)
                        .isEqualTo(atProvider);
            }
        });
        assertThat(stack.orderDb.queryForList(
                        "SELECT id FROM orders WHERE sale_id = ? AND status = 'PAID' AND address IS NULL", sale))
                .as("paid orders without their address")
                .isEmpty();
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        assertThat(api.asOperator("/sales/" + sale + "/stats").json().get("net").asLong())
                .as("P13: the statement's sum")
                .isEqualTo(paid.stream().mapToLong(one -> one.trade().held()).sum());
        return paid.size();
    }

    private Map<String, Long> heldForPaidOrders(StandIn provider) {
        return stack
                .orderDb
                .query("""
                SELECT p.reference, o.refunded FROM orders o JOIN payments p ON p.order_id = o.id AND p.outcome = 'APPLIED'
                WHERE o.sale_id = ? AND o.status = 'PAID' AND p.provider = ?""", (row, n) -> Map.entry(row.getString(1), DUE - row.getLong(2)), sale, provider.name)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void close() {
        paying = false;
        StandIns.checkAndReset();
    }
}
