package io.seckill.system;

import static io.seckill.system.provider.StandIns.ALIPAY;
import static io.seckill.system.provider.StandIns.STRIPE;
import static io.seckill.system.provider.StandIns.WECHAT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Crowd;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * P13 against a model. Each seed is the story of one order, in which its buyer, staff and the providers do whatever they
 * can in any order, and notices come late, twice or never. {@code -Dbooks.seeds=500} runs more of them, and
 * {@code -Dbooks.first=N} others.
 */
@Tag("release")
class BooksModelIT extends PayingAtProviders {
    private static final int FIRST = Integer.getInteger("books.first", 0);
    private static final int SEEDS = Integer.getInteger("books.seeds", 25);
    private static final int SEEDS_PER_SALE = 100;
    private static final long DUE = 1_000;

    private record Taken(StandIn provider, String link, Trade trade) {}

    static IntStream firstSeeds() {
        return IntStream.iterate(FIRST, seed -> seed < FIRST + SEEDS, seed -> seed + SEEDS_PER_SALE);
    }

    @ParameterizedTest(name = "from seed {0}")
    @MethodSource("firstSeeds")
    void afterAReconciliationOurStatementEqualsTheirs(int first) {
        int count = Math.min(SEEDS_PER_SALE, FIRST + SEEDS - first);
        String sale = api.saleOf("", "{'sku': '" + api.product(count) + "', 'price': " + DUE + "}");
        List<Story> stories = Crowd.of(count, 25, n -> new Story(sale, first + n).play());

        stories.forEach(Story::calmDown);
        reconcile(sale);
        awaitRefunds(sale);
        compare(sale, stories);

        stories.forEach(Story::decideDisputes);
        reconcile(sale);
        stories.forEach(Story::retryWhatFailed);
        awaitRefunds(sale);
        compare(sale, stories);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    private void compare(String sale, List<Story> stories) {
        List<Moved> statement = statement(sale);
        stories.forEach(story -> story.check(statement));
        assertThat(api.asOperator("/sales/" + sale + "/stats").json().get("net").asLong())
                .isEqualTo(statement.stream().mapToLong(Moved::amount).sum())
                .isEqualTo(stories.stream()
                        .flatMap(story -> story.trades.stream())
                        .mapToLong(taken -> taken.trade.held())
                        .sum());
    }

    private final class Story {
        final String sale;
        final int seed;
        final Random random;
        final String buyer;
        final String order;
        final List<Taken> trades = new ArrayList<>();
        final List<StandIn.Notice> notices = new CopyOnWriteArrayList<>();
        final List<String> steps = new ArrayList<>();
        /** The most that staff have asked to go back of each payment. */
        final Map<String, Long> asked = new HashMap<>();

        Story(String sale, int seed) {
            this.sale = sale;
            this.seed = seed;
            this.random = new Random(new SplittableRandom(seed).nextLong());
            this.buyer = "model-" + seed;
            this.order = order(sale, buyer);
        }

        Story play() {
            StandIn first = pick(List.of(STRIPE, STRIPE, ALIPAY, WECHAT));
            open(first);
            if (random.nextInt(4) == 0) {
                open(pick(StandIns.ALL.stream().filter(other -> other != first).toList()));
            }
            if (random.nextInt(6) > 0) {
                pay(trades.get(0));
                if (random.nextInt(5) > 0) {
                    deliverANotice();
                }
            }
            for (int left = 4 + random.nextInt(10); left > 0; left--) {
                step(pick(trades));
                // The engine may or may not get to its own calls before the next step.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(3) * 200L));
            }
            return this;
        }

        void open(StandIn provider) {
            String link = link(buyer, order, provider);
            Trade trade = provider.visit(link);
            trade.heldNotices = notices;
            trades.add(new Taken(provider, link, trade));
        }

        void step(Taken taken) {
            Trade trade = taken.trade;
            long some = pick(List.of(100L, 300L, 300L, 700L, DUE));
            int what = random.nextInt(taken.provider == STRIPE ? 19 : 15);
            steps.add(taken.provider + " " + what + " " + some);
            switch (what) {
                case 0 -> pay(taken);
                case 1, 2, 3 -> deliverANotice();
                case 4, 5 -> refund(trade, "'amount': " + some + ", 'reference': 'r" + random.nextInt(4) + "'", some);
                case 6 -> refund(trade, "", DUE);
                case 7, 8 ->
                    taken.provider.refundInDashboard(
                            trade,
                            some,
                            taken.provider == ALIPAY
                                    ? Trade.RefundState.SUCCEEDED
                                    : pick(List.of(Trade.RefundState.values())));
                case 9 -> trade.newRefunds = pick(List.of(Trade.RefundState.values()));
                case 10 ->
                    trade.troubles.addAll(
                            Collections.nCopies(1 + random.nextInt(2), pick(List.of(Trade.Trouble.values()))));
                case 11 ->
                    taken.provider.finishRefunds(
                            trade, pick(List.of(Trade.RefundState.SUCCEEDED, Trade.RefundState.FAILED)));
                case 12 -> endTheOrder();
                case 13 -> retryWhatFailed();
                case 14 -> {
                    taken.provider.letADayPass(trade);
                    hurryRefunds(sale);
                }
                case 15, 16 -> STRIPE.bounceRefund(trade);
                default -> moveADispute(trade, some);
            }
        }

        void pay(Taken taken) {
            // A bank's debit comes although the checkout has been closed.
            if (taken.provider.tryToPay(taken.link).isEmpty()
                    && taken.provider == STRIPE
                    && taken.trade.state == Trade.State.CLOSED) {
                STRIPE.settle(taken.trade);
            }
        }

        void deliverANotice() {
            if (!notices.isEmpty()) {
                pick(List.copyOf(notices)).send();
            }
        }

        void refund(Trade trade, String fields, long most) {
            api.refund(order, trade.reference, fields);
            asked.merge(trade.reference, most, Long::sum);
        }

        void endTheOrder() {
            switch (random.nextInt(4)) {
                case 0 -> api.cancel(buyer, order);
                case 1 -> makeOverdue(order);
                default -> api.voidOrders(sale, "{'orderIds': ['" + order + "']}");
            }
        }

        void moveADispute(Trade trade, long amount) {
            Trade.DisputeState to = pick(List.of(Trade.DisputeState.values()));
            if (trade.state == Trade.State.PAID && (trade.disputes.isEmpty() || random.nextInt(5) == 0)) {
                STRIPE.dispute(trade, amount, to == Trade.DisputeState.INQUIRY ? to : Trade.DisputeState.OPEN);
            } else if (!trade.disputes.isEmpty() && to != Trade.DisputeState.INQUIRY) {
                STRIPE.decide(trade, pick(trade.disputes), to);
            }
        }

        /** A failed one in the dashboard counts as asked for, since staff send it again. */
        void retryWhatFailed() {
            for (JsonNode refund : api.asOperator("/orders/" + order).json().get("refunds")) {
                if (refund.get("status").asText().equals("FAILED")) {
                    String payment = refund.get("paymentReference").asText();
                    api.refund(
                            order,
                            payment,
                            refund.get("reference").isNull()
                                    ? ""
                                    : "'reference': '" + refund.get("reference").asText() + "'");
                    if (refund.get("source").asText().equals("PROVIDER")) {
                        asked.merge(payment, refund.get("amount").asLong(), Long::sum);
                    }
                }
            }
        }

        void calmDown() {
            for (Taken taken : trades) {
                taken.trade.troubles.clear();
                taken.trade.newRefunds = Trade.RefundState.SUCCEEDED;
                taken.provider.finishRefunds(
                        taken.trade, pick(List.of(Trade.RefundState.SUCCEEDED, Trade.RefundState.FAILED)));
                taken.provider.letADayPass(taken.trade);
            }
        }

        void decideDisputes() {
            trades.forEach(taken -> taken.trade.disputes.stream()
                    .filter(dispute -> dispute.state == Trade.DisputeState.OPEN)
                    .forEach(dispute -> STRIPE.decide(
                            taken.trade, dispute, pick(List.of(Trade.DisputeState.WON, Trade.DisputeState.LOST)))));
        }

        void check(List<Moved> statement) {
            JsonNode ours = api.asOperator("/orders/" + order).json();
            List<Taken> paid = trades.stream()
                    .filter(taken -> taken.trade.state == Trade.State.PAID)
                    .toList();
            String story = "seed " + seed + ": " + steps + "\n" + ours;
            assertThat(ours.get("payments"))
                    .as(story)
                    .map(payment -> payment.get("reference").asText())
                    .containsExactlyInAnyOrderElementsOf(
                            paid.stream().map(taken -> taken.trade.reference).toList());
            for (JsonNode payment : ours.get("payments")) {
                Trade trade = paid.stream()
                        .map(Taken::trade)
                        .filter(one ->
                                one.reference.equals(payment.get("reference").asText()))
                        .findFirst()
                        .orElseThrow();
                long lost = trade.disputed(Trade.DisputeState.LOST);
                long open = trade.disputed(Trade.DisputeState.OPEN);
                long left = Math.max(0, DUE - trade.refunded() - lost);
                assertThat(Stream.of("PAYMENT", "REFUND", "DISPUTE")
                                .map(kind -> statement.stream()
                                        .filter(moved -> moved.kind().equals(kind)
                                                && moved.paymentReference().equals(trade.reference))
                                        .mapToLong(Moved::amount)
                                        .sum()))
                        .as(story)
                        .containsExactly(DUE, -trade.refunded(), -lost - open);
                assertThat(payment.get("refunded").asLong()).as(story).isEqualTo(trade.refunded());
                assertThat(payment.at("/dispute/status").asText())
                        .as(story)
                        .isEqualTo(
                                open > 0
                                        ? "OPEN"
                                        : lost > 0 ? "LOST" : trade.disputed(Trade.DisputeState.WON) > 0 ? "WON" : "");
                boolean keepsItsOrder = payment.get("reason").isNull()
                        && ours.get("status").asText().equals("PAID");
                long unmade = StreamSupport.stream(ours.get("refunds").spliterator(), false)
                        .filter(refund -> refund.get("paymentReference")
                                        .asText()
                                        .equals(trade.reference)
                                && refund.get("status").asText().matches(open > 0 ? "FAILED|PENDING" : "FAILED"))
                        .mapToLong(refund -> refund.get("amount").asLong())
                        .sum();
                assertThat(payment.get("owed").asLong())
                        .as("what is owed is shown to staff, in %s", story)
                        .isEqualTo(keepsItsOrder ? Math.min(left, unmade) : left)
                        .isLessThanOrEqualTo(unmade);
                if (keepsItsOrder) {
                    assertThat(trade.refunded()).as(story).isLessThan(DUE);
                    assertThat(trade.refundedByCalls())
                            .as(story)
                            .isLessThanOrEqualTo(asked.getOrDefault(trade.reference, 0L));
                }
            }
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
