package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.UPDATES;
import static io.seckill.engine.redis.TestRedis.next;
import static io.seckill.engine.redis.TestRedis.terms;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.eligibility.TestEligibility;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.outbox.Outbox;
import io.seckill.engine.outbox.TestPublishers;
import io.seckill.engine.rebuild.GenerationLoad;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.redis.TestTickets;
import io.seckill.engine.sale.RequestedOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import tools.jackson.databind.node.ObjectNode;

/** One sale with a line in the real Redis, and what its buyers do. */
abstract class LineFixture {
    /** The test vector in docs/fairness.md. */
    static final String SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

    final Line line = new Line(TestRedis.STORE, TestPublishers.TICKETS);
    final LineAdmission admission = new LineAdmission(
            new LoadedSales(TestRedis.STORE),
            new ActiveSales(),
            TestRedis.STORE,
            TestEligibility.create(),
            TestPublishers.TICKETS);
    SaleDefinition definition;
    LoadedSale sale;

    void joinAll(int buyers) {
        Flux.range(0, buyers)
                .flatMap(n -> line.join(sale, "b" + n, asking("a", 1), EligibilityResult.GRANTED))
                .blockLast();
    }

    static RequestedOrder asking(String sku, int quantity) {
        return new RequestedOrder(sku, quantity, null, null, Map.of(), "", List.of(), Map.of());
    }

    void open(Instant start, int limit, int... stocks) {
        definition = next(
                TestRedis.definition(start, null, limit, 1, stocks),
                json -> terms(json.put("drawSeed", SEED))
                        .put("mode", "QUEUE")
                        .put("tokenSeconds", 3_600)
                        .put("queueFactor", 10));
        sale = TestRedis.load(definition);
    }

    /** For a sale that has not started. */
    void makeItARaffle() {
        change(json -> {
            Raffle raffle = Raffle.open(new Raffle.Beacon(Raffle.Source.NONE, null, null));
            json.set("raffle", Json.tree(raffle));
            terms(json).put("mode", "RAFFLE").put("entriesOpenAt", TestRedis.PAST.toString());
            terms(json).set("beacon", Json.tree(raffle.beacon()));
        });
        sale = LoadedSale.of(definition, 1);
    }

    void start() {
        change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
    }

    /** With a body as a buyer sends it, in single quotes. */
    Ticket join(String buyer, String json) {
        Fields body = Fields.parse(json.replace('\'', '"').getBytes(UTF_8));
        return line.join(
                        sale,
                        buyer,
                        RequestedOrder.parseJoin(body, definition.raffle() != null),
                        EligibilityResult.GRANTED)
                .block();
    }

    List<Purchase> takePurchases() {
        return Outbox.PURCHASES
                .takeOverdue(TestRedis.STORE, sale, sale.first(), Duration.ZERO, 10_000)
                .block()
                .events();
    }

    void change(Consumer<ObjectNode> change) {
        definition = next(definition, change);
        UPDATES.apply(sale, definition).block();
    }

    /** The ledger has the buyer's ticket as Redis had it. */
    void rebuildAfterWipe(String buyer) {
        TicketChange stored = Json.read(Json.text(TestTickets.stored(sale, buyer)), TicketChange.class);
        TestRedis.STORE.delete(sale.first()).block();
        rebuild(List.of(stored));
    }

    void rebuild(List<TicketChange> inLedger) {
        rebuild(inLedger, TestRedis.untouched(definition), List.of());
    }

    void rebuild(List<TicketChange> inLedger, Snapshot counts, List<Reservation> reservations) {
        sale = LoadedSale.of(definition, sale.generation() + 1);
        GenerationLoad load = new GenerationLoad(TestRedis.STORE, sale);
        load.stamp();
        TestRedis.MIGRATION.run(sale).block();
        load.rules(counts);
        load.reservations(reservations);
        load.tickets(inLedger);
        load.resendIfLedgerLacksTickets();
        load.tokens();
        load.open();
    }

    List<TicketChange> takeOutbox() {
        List<TicketChange> unsent = Outbox.TICKETS
                .takeOverdue(TestRedis.STORE, sale, sale.first(), Duration.ZERO, 10_000)
                .block()
                .events();
        TestRedis.REDIS.delete(TestRedis.keys(sale).all().get(12));
        return unsent;
    }

    void letTokensAge() {
        TestRedis.REDIS.opsForHash().increment(lineKey(), "pausedFor", -3_600_000);
    }

    String lineKey() {
        return TestRedis.keys(sale).all().get(8);
    }

    Ticket join(String buyer, int quantity) {
        return line.join(sale, buyer, asking("a", quantity), EligibilityResult.GRANTED)
                .block();
    }

    String refusal(String buyer, int quantity) {
        return catchThrowableOfType(ProblemException.class, () -> join(buyer, quantity))
                .problem()
                .code()
                .name();
    }

    Ticket ticket(String buyer) {
        return line.ticket(sale, buyer, BuyerRisk.GOOD).block();
    }

    /** Each buyer's position afterwards, or their status if they do not wait. */
    List<String> advance(String... buyers) {
        admission.advance(sale).block();
        return Stream.of(buyers)
                .map(this::ticket)
                .map(ticket ->
                        Objects.toString(ticket.position(), ticket.status().name()))
                .toList();
    }

    static String docs() throws IOException {
        return Files.readString(Path.of(System.getProperty("seckill.root"), "docs/fairness.md"));
    }
}
