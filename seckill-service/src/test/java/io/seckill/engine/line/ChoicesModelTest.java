package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.UPDATES;
import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.raffle.RankScript;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.redis.TestTickets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the scripts against the plainest way to serve a line: from its front, each the best choice that is left. */
class ChoicesModelTest extends LineFixture {
    private static final List<String> SKUS = List.of("a", "b", "c", "d", "e", "f");

    private static final class Buyer {
        final String id;
        final List<String> choices;
        final int quantity;
        String status = "WAITING";
        String sku;
        String entryId;

        Buyer(String id, List<String> choices, int quantity) {
            this.id = id;
            this.choices = choices;
            this.quantity = quantity;
            this.sku = choices.get(0);
        }
    }

    /** In the line's order. */
    private final List<Buyer> buyers = new ArrayList<>();

    private final Map<String, Long> left = new HashMap<>();
    private final Map<String, Purchase> held = new LinkedHashMap<>();
    private final List<Purchase> returned = new ArrayList<>();
    private Random random;
    private boolean raffle;
    private long hoursAged;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void everyoneIsServedAsTheModelServesThem(int seed) {
        random = new Random(seed);
        raffle = seed % 2 == 0;
        int[] stocks = random.ints(SKUS.size(), 3, 9).toArray();
        SKUS.forEach(sku -> left.put(sku, (long) stocks[SKUS.indexOf(sku)]));
        open(TestRedis.FUTURE, 3, stocks);
        change(json -> terms(json).put("queueFactor", 1_000));
        if (raffle) {
            makeItARaffle();
        }
        while (buyers.size() < 80) {
            joinAnother();
        }
        buyers.sort(Comparator.comparing(buyer -> Hmac.hex(SEED, buyer.id, 32)));
        start();
        rank();

        for (int step = 0; step < 30; step++) {
            serveAndCompare();
            switch (random.nextInt(8)) {
                case 0, 1 -> leave(random.nextBoolean() && !raffle ? "ADMITTED" : "WAITING");
                case 2 -> lapse();
                case 3, 4 -> giveBack();
                case 5 -> wipe();
                default -> checkOutAndJoin();
            }
        }
        serveAndCompare();
        assertThat(buyers).anyMatch(buyer -> !buyer.sku.equals(buyer.choices.get(0)));
    }

    private void joinAnother() {
        List<String> skus = new ArrayList<>(SKUS);
        Collections.shuffle(skus, random);
        Buyer buyer = new Buyer("b" + buyers.size(), skus.subList(0, 1 + random.nextInt(4)), 1 + random.nextInt(3));
        String others =
                buyer.choices.stream().skip(1).map(sku -> "'" + sku + "'").collect(Collectors.joining(","));
        buyer.entryId = join(
                        buyer.id,
                        "{'sku': '%s', 'alternatives': [%s], 'quantity': %d}"
                                .formatted(buyer.sku, others, buyer.quantity))
                .entryId();
        buyers.add(buyer);
    }

    private void rank() {
        if (raffle) {
            new RankScript(
                            0,
                            buyers.stream()
                                    .map(buyer ->
                                            new Entry(buyer.entryId, Entry.skuOf(buyer.choices), buyer.quantity, 1))
                                    .toList())
                    .run(TestRedis.STORE, sale)
                    .block();
        }
    }

    private void serveAndCompare() {
        for (Buyer buyer : with("WAITING")) {
            buyer.choices.stream()
                    .filter(sku -> left.get(sku) >= buyer.quantity)
                    .findFirst()
                    .ifPresent(sku -> {
                        left.merge(sku, (long) -buyer.quantity, Long::sum);
                        buyer.sku = sku;
                        buyer.status = raffle ? "USED" : "ADMITTED";
                    });
        }
        advance();

        Map<String, Long> ahead = new HashMap<>();
        for (Buyer buyer : buyers) {
            Ticket ticket = ticket(buyer.id);
            assertThat(ticket == null ? "LEFT" : ticket.status() + " " + ticket.sku())
                    .as(buyer.id)
                    .isEqualTo(buyer.status.equals("LEFT") ? "LEFT" : buyer.status + " " + buyer.sku);
            if (buyer.status.equals("WAITING")) {
                Map<String, Long> positions = buyer.choices.stream()
                        .collect(Collectors.toMap(sku -> sku, sku -> ahead.merge(sku, 1L, Long::sum)));
                assertThat(ticket.position()).isEqualTo(Collections.min(positions.values()));
                assertThat(ticket.positions()).isEqualTo(positions.size() > 1 ? positions : null);
            }
        }
        TestRedis.READER
                .line(sale)
                .block()
                .items()
                .forEach((sku, item) -> assertThat(item.left()).isEqualTo(left.get(sku)));
        assertThat(TestRedis.READER.line(sale).block().waiting())
                .isEqualTo(with("WAITING").size());
        takePurchases().stream()
                .filter(purchase ->
                        returned.stream().noneMatch(old -> old.orderId().equals(purchase.orderId())))
                .forEach(purchase -> held.putIfAbsent(purchase.orderId(), purchase));
    }

    private void leave(String status) {
        with(status).stream().limit(2).forEach(buyer -> {
            line.leave(sale, buyer.id).block();
            end(buyer, "LEFT");
        });
    }

    /** A wipe sets the tokens' clock back to before the earlier lapses. */
    private void lapse() {
        hoursAged = 2 * hoursAged + 2;
        TestRedis.REDIS.opsForHash().increment(lineKey(), "pausedFor", -3_600_000 * hoursAged);
        with("ADMITTED").forEach(buyer -> end(buyer, "EXPIRED"));
    }

    private void end(Buyer buyer, String status) {
        if (buyer.status.equals("ADMITTED")) {
            left.merge(buyer.sku, (long) buyer.quantity, Long::sum);
        }
        buyer.status = status;
    }

    private void checkOutAndJoin() {
        with("ADMITTED").stream().limit(3).forEach(buyer -> {
            Purchase purchase = TestBuyer.purchase(
                    sale, buyer.id, "k", "{'token': '" + ticket(buyer.id).token() + "'}");
            assertThat(purchase.sku()).isEqualTo(buyer.sku);
            buyer.status = "USED";
        });
        if (!raffle) {
            joinAnother();
        }
    }

    private void giveBack() {
        for (Purchase purchase : held.values().stream()
                .sorted(Comparator.comparing(Purchase::buyerId))
                .limit(2)
                .toList()) {
            returned.add(held.remove(purchase.orderId()));
            left.merge(purchase.sku(), (long) purchase.quantity(), Long::sum);
            UPDATES.release(
                            sale,
                            List.of(new NumberedRelease(
                                    returned.size(),
                                    purchase.orderId(),
                                    purchase.buyerId(),
                                    ReservationState.RESTOCKED)))
                    .block();
        }
    }

    /** The ledger's count has the units of tokens, which the load takes out again. */
    private void wipe() {
        List<TicketChange> tickets =
                buyers.stream().map(buyer -> TestTickets.stored(sale, buyer.id)).toList();
        List<Reservation> reservations = new ArrayList<>();
        held.values().forEach(purchase -> reservations.add(reservation(purchase, ReservationState.HELD)));
        returned.forEach(purchase -> reservations.add(reservation(purchase, ReservationState.RESTOCKED)));
        Map<String, Long> inLedger = new HashMap<>(left);
        with("ADMITTED").forEach(buyer -> inLedger.merge(buyer.sku, (long) buyer.quantity, Long::sum));
        TestRedis.STORE.delete(sale.first()).block();
        rebuild(
                tickets,
                new Snapshot(definition, new Balance(0, definition.version(), returned.size(), 0, 0, 0, inLedger)),
                reservations);
        rank();
    }

    private static Reservation reservation(Purchase purchase, ReservationState state) {
        return new Reservation(
                purchase.orderId(),
                purchase.buyerId(),
                purchase.sku(),
                purchase.quantity(),
                purchase.unitPrice(),
                state,
                purchase.createdAt(),
                null,
                null);
    }

    private List<Buyer> with(String status) {
        return buyers.stream().filter(buyer -> buyer.status.equals(status)).toList();
    }
}
