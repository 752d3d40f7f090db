package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.request.Page;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.stock.StockTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.util.ReflectionTestUtils;
import org.springframework.transaction.support.TransactionTemplate;

class LedgerTest extends StockTest {
    private static final AtomicInteger ORDERS = new AtomicInteger();

    @Autowired
    Ledger ledger;

    @Autowired
    Releases releases;

    @Autowired
    Reservations reservations;

    @Test
    void decidesABatchRecordByRecord() {
        List<Verdict> verdicts = ledger.decide(List.of(
                purchase("a", "shoe-43", 1),
                purchase("b", "shoe-43", 1),
                purchase("a", "shoe-42", 1),
                purchase("c", "shoe-42", 2),
                purchase("d", "hat", 1),
                purchase("b", "shoe-42", 1)));

        assertThat(verdicts)
                .extracting(Verdict::reason)
                .containsExactly(null, "SOLD_OUT", "LIMIT_REACHED", "LIMIT_REACHED", "UNKNOWN_ITEM", null);
        assertThat(taken("shoe-42")).isEqualTo(1);
        assertThat(taken("shoe-43")).isEqualTo(1);
    }

    @Test
    void aRedeliveryGetsTheSameVerdictAndTakesNothing() {
        Purchase won = purchase("a", "shoe-43", 1);
        Purchase lost = purchase("b", "shoe-43", 1);
        List<Verdict> first = ledger.decide(List.of(won, won, lost));
        sql.update("UPDATE sale_items SET stock = 5 WHERE sku = 'shoe-43'");

        assertThat(ledger.decide(List.of(won, lost))).isEqualTo(first).hasSize(2);
        assertThat(taken("shoe-43")).isEqualTo(1);
    }

    @Test
    void anOrderIdThatComesAgainWithAnotherItemKeepsItsFirst() {
        Purchase first = purchase("a", "shoe-43", 1);
        ledger.decide(List.of(first));
        Purchase other = new Purchase(
                first.orderId(),
                "spring-drop",
                "a",
                "shoe-42",
                1,
                5,
                "CNY",
                Instant.now(),
                Map.of(),
                false,
                0,
                3,
                null,
                null,
                null,
                null);

        assertThat(ledger.decide(List.of(other))).extracting(Verdict::purchase).containsExactly(first);
        assertThat(taken("shoe-42")).isZero();
    }

    @Test
    void buyersWhoDifferOnlyInCaseAccentOrSpaceAreDifferentBuyers() {
        List<String> buyers = List.of("zoe", "Zoe", "zoë", "zoe ", "张三", "😀".repeat(128), "'; DROP TABLE holds; --");
        for (String buyer : buyers) {
            assertThat(ledger.decide(List.of(purchase(buyer, "shoe-42", 1)))
                            .get(0)
                            .outcome())
                    .as(buyer)
                    .isEqualTo(Verdict.Outcome.HELD);
        }
        assertThat(ledger.decide(buyers.stream()
                        .map(buyer -> purchase(buyer, "shoe-42", 1))
                        .toList()))
                .extracting(Verdict::reason)
                .containsOnly("LIMIT_REACHED");
    }

    @Test
    void copiesThatDecideAtOnceNeverPassTheStockOrALimit() {
        List<CompletableFuture<List<Verdict>>> copies = IntStream.range(0, 6)
                .mapToObj(copy -> IntStream.range(0, 100)
                        .mapToObj(n -> purchase("buyer-" + (copy * 50 + n), "shoe-42", 1))
                        .toList())
                .map(batch ->
                        CompletableFuture.supplyAsync(() -> ledger.decide(batch), task -> new Thread(task).start()))
                .toList();

        assertThat(copies.stream()
                        .flatMap(copy -> copy.join().stream())
                        .filter(verdict -> verdict.outcome() == Verdict.Outcome.HELD)
                        .map(verdict -> verdict.purchase().buyerId()))
                .hasSize(200)
                .doesNotHaveDuplicates();
        assertThat(taken("shoe-42")).isEqualTo(200);
    }

    @Test
    void aPurchaseInAnUnknownSaleIsRejected() {
        Purchase stray = new Purchase(
                "gone_" + "0".repeat(24),
                "gone",
                "a",
                "shoe-42",
                1,
                5,
                "CNY",
                Instant.now(),
                Map.of(),
                false,
                0,
                1,
                null,
                null,
                null,
                null);

        assertThat(ledger.decide(List.of(stray))).extracting(Verdict::reason).containsExactly("UNKNOWN_ITEM");
    }

    @Test
    void anUnreadableRecordBecomesADeadLetterAndItsNeighboursGoThrough() {
        Purchase before = purchase("poisoned", "shoe-42", 1);
        Purchase after = purchase("poisoned", "shoe-43", 1);
        String negative = Json.text(before).replace("\"quantity\":1", "\"quantity\":-1");

        TestKafka.send(
                Topics.PURCHASES, before.eventKey(), Json.text(before), "{not json", null, negative, Json.text(after));

        assertThat(TestKafka.await(Topics.VERDICTS, before.eventKey(), 2))
                .extracting(record -> Json.read(record.value(), Verdict.class).purchase())
                .containsExactly(before, after);
        assertThat(TestKafka.await(Topics.DEAD_LETTERS, before.eventKey(), 3))
                .extracting(ConsumerRecord::value)
                .containsExactly("{not json", null, negative);
    }

    /** spring-kafka would skip the batch after ten attempts. */
    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aFailingDatabaseIsRetriedForAsLongAsItTakes(CapturedOutput log, @Autowired MeterRegistry meters) {
        Counter failures = meters.counter("seckill.task.failures", "task", "Deciding a batch in the ledger");
        double before = failures.count();
        Purchase purchase = purchase("patient", "shoe-42", 1);
        sql.execute("RENAME TABLE holds TO holds_away");
        try {
            TestKafka.send(Topics.PURCHASES, purchase.eventKey(), Json.text(purchase));
            await().atMost(Duration.ofSeconds(60)).until(() -> failures.count() >= before + 11);
            assertThat(log.getOut()).contains("Deciding a batch in the ledger (spring-drop) failed");
        } finally {
            sql.execute("RENAME TABLE holds_away TO holds");
        }

        assertThat(TestKafka.await(Topics.VERDICTS, purchase.eventKey(), 1)
                        .get(0)
                        .value())
                .contains("HELD");
        assertThat(taken("shoe-42")).isEqualTo(1);
    }

    @Test
    void aLockedSaleHoldsBackItsOffsetAndNoOtherSale(
            @Autowired TransactionTemplate transaction, @Autowired Backlog backlog) throws InterruptedException {
        Purchase locked = purchase("locked", "shoe-42", 1);
        Purchase other = new Purchase(
                "other_" + "0".repeat(24),
                "other",
                "a",
                "shoe-42",
                1,
                5,
                "CNY",
                Instant.now(),
                Map.of(),
                false,
                0,
                1,
                null,
                null,
                null,
                null);

        transaction.executeWithoutResult(status -> {
            sql.queryForList("SELECT id FROM sales FOR UPDATE");
            TestKafka.send(Topics.PURCHASES, locked.eventKey(), Json.text(locked));
            TestKafka.send(Topics.PURCHASES, other.eventKey(), Json.text(other));

            assertThat(TestKafka.await(Topics.VERDICTS, other.eventKey(), 1)).hasSize(1);
            Backlog.Mark mark = backlog.mark(Topics.PURCHASES);
            await().during(Duration.ofSeconds(1))
                    .atMost(Duration.ofSeconds(60))
                    .until(() -> backlog.behind(Topics.LEDGER_GROUP, mark) > 0);
        });

        assertThat(backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, Duration.ofSeconds(60)))
                .isTrue();
        assertThat(taken("shoe-42")).isEqualTo(1);
    }

    @Test
    void readingPausesAtTheMostUnfinishedRecordsAndGoesOnAfterwards(
            @Autowired TransactionTemplate transaction, @Autowired Backlog backlog, @Autowired LedgerConsumer consumer)
            throws InterruptedException {
        SaleQueues queues = (SaleQueues) ReflectionTestUtils.getField(consumer, "queues");
        Purchase purchase = purchase("many", "shoe-42", 1);

        transaction.executeWithoutResult(status -> {
            sql.queryForList("SELECT id FROM sales FOR UPDATE");
            TestKafka.send(
                    Topics.PURCHASES,
                    purchase.eventKey(),
                    Collections.nCopies(30_000, Json.text(purchase)).toArray(String[]::new));

            await().during(Duration.ofSeconds(2))
                    .atMost(Duration.ofSeconds(60))
                    .untilAsserted(() -> assertThat(queues.size()).isBetween(20_000, 25_000));
        });

        assertThat(backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, Duration.ofSeconds(60)))
                .isTrue();
        assertThat(taken("shoe-42")).isEqualTo(1);
    }

    @Test
    void aReleaseCountsOnceFreesTheLimitAndKeepsTheVerdict() {
        Purchase held = purchase("a", "shoe-43", 1);
        Purchase rejected = purchase("b", "shoe-43", 1);
        List<Verdict> verdicts = ledger.decide(List.of(held, rejected));

        for (int twice = 0; twice < 2; twice++) {
            releases.apply(
                    "spring-drop",
                    List.of(release(held), release(held), release(rejected), release(purchase("c", "shoe-42", 1))));
        }

        assertThat(reservations.releases("spring-drop", 0))
                .containsExactly(new NumberedRelease(1, held.orderId(), "a", ReservationState.ABANDONED));
        assertThat(reservations.page("spring-drop", null, 0, Reservations.PAGE).items())
                .extracting(Reservation::state)
                .containsExactly(ReservationState.HELD, ReservationState.REJECTED);
        assertThat(ledger.decide(List.of(held, rejected))).isEqualTo(verdicts);
        assertThat(taken("shoe-43")).isZero();
        assertThat(ledger.decide(List.of(purchase("a", "shoe-43", 1))).get(0).outcome())
                .isEqualTo(Verdict.Outcome.HELD);
    }

    @Test
    void aRejectionOrAPurchaseThatTheSnapshotMissedMarksTheGenerationAsWrong() {
        sql.update("UPDATE sales SET snapshot_generation = 1");
        ledger.decide(List.of(purchase("a", "shoe-43", 1)));
        assertThat(staleGeneration()).isZero();

        ledger.decide(List.of(purchase("b", "shoe-43", 1)));
        assertThat(staleGeneration()).isEqualTo(1);

        sql.update("UPDATE sales SET snapshot_generation = 2");
        ledger.decide(List.of(purchase("c", "shoe-42", 1)));
        assertThat(staleGeneration()).isEqualTo(2);
    }

    @Test
    void pagesHoldEachPurchaseOnceWhereOneBuyersRunAcrossThem() {
        List<Purchase> all = IntStream.range(0, 5_100)
                .mapToObj(n -> purchase("b" + n % 7, "shoe-42", 1))
                .toList();
        ledger.decide(all);
        List<String> seen = new ArrayList<>();
        String cursor = null;
        do {
            Page<Reservation> page = reservations.page("spring-drop", cursor, 0, Reservations.PAGE);
            page.items().forEach(reservation -> seen.add(reservation.orderId()));
            cursor = page.next();
        } while (cursor != null);

        assertThat(seen)
                .isEqualTo(all.stream()
                        .sorted(Comparator.comparing(Purchase::buyerId))
                        .map(Purchase::orderId)
                        .toList());
    }

    private int staleGeneration() {
        return sql.queryForObject("SELECT stale_generation FROM sales", Integer.class);
    }

    private static Release release(Purchase purchase) {
        return new Release(purchase.orderId(), purchase.saleId(), purchase.buyerId(), Release.Reason.EXPIRED);
    }

    private int taken(String sku) {
        int taken = sql.queryForObject("SELECT taken FROM sale_items WHERE sku = ?", Integer.class, sku);
        assertThat(sql.queryForObject(
                        "SELECT COALESCE(SUM(quantity), 0) FROM holds WHERE sku = ? AND state = 'HELD'",
                        Integer.class,
                        sku))
                .isEqualTo(taken);
        return taken;
    }

    private static Purchase purchase(String buyer, String sku, int quantity) {
        return new Purchase(
                "spring-drop_%024x".formatted(ORDERS.incrementAndGet()),
                "spring-drop",
                buyer,
                sku,
                quantity,
                129900,
                "CNY",
                Instant.parse("2026-03-01T02:00:00.123Z"),
                Map.of(),
                false,
                0,
                1,
                null,
                null,
                null,
                null);
    }
}
