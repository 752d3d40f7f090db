package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.outbox.TestPublishers;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.redis.TestTickets;
import io.seckill.fixture.contracts.TestKafka;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

/** Lines as 0.1.0 and 0.2.0 have stored them. */
class LineMigrationTest extends LineFixture {
    private static final String ORDER = "%024x".formatted(1);

    @Test
    void aTicketThatWasStoredWithoutAPriceIsStillServed() {
        open(TestRedis.PAST, 1, 1);
        store("old", "W|a|1|0|10000000000000001|" + ORDER + "|7|0|0");
        forgetFormat();
        assertThatThrownBy(() -> ticket("old")).isInstanceOf(ShardNotReady.class);
        assertThat(new LoadedSales(TestRedis.STORE).fresh(sale.id()).block()).isNull();

        TestRedis.MIGRATION.run(sale.id()).block();

        assertThat(advance("old")).containsExactly("ADMITTED");
        assertThat(ticket("old").priceAtJoin()).isNull();
        assertThat(TestBuyer.checkOut(sale, "old", ticket("old").token(), null)).isEqualTo("ADMITTED");
    }

    @Test
    void aLineFrom010IsTakenOverWithThoseWhoWaitedInAnEndedRoundFirst() {
        open(TestRedis.FUTURE, 1, 1);
        List<String> keys = TestRedis.keys(sale).all();
        change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
        TestRedis.REDIS.opsForHash().putAll(lineKey(), Map.of("round:a", "1", "arrivals", "1001", "drawn", "1"));
        TestRedis.REDIS.opsForHash().put(keys.get(9), "waited", "W|a|1|0|10000000000000001|%024x|7|0|0".formatted(1));
        for (int n = 2; n <= 1_001; n++) {
            TestRedis.REDIS.opsForHash().put(keys.get(9), "b" + n, "W|a|1|1|1%016d|%024x|7|0|0".formatted(n, n));
            TestRedis.REDIS.opsForZSet().add(keys.get(10), "a 000001 00001 1%016db%d".formatted(n, n), 0);
        }
        forgetFormat();

        Flux.range(0, 3).flatMap(copy -> TestRedis.MIGRATION.run(sale)).blockLast();

        assertThat(TestRedis.READER.line(sale).block())
                .extracting(LineCounts::waiting, LineCounts::ticketChanges, LineCounts::unsentTickets)
                .containsExactly(1_001L, 1_001L, 1_001L);
        assertThat(advance("waited", "b2", "b1001")).containsExactly("ADMITTED", "1", "1000");

        TestPublishers.TICKETS.flush(sale, sale.first());
        assertThat(Json.read(
                        TestKafka.await(Topics.TICKETS, sale.id() + "/b1001", 1)
                                .get(0)
                                .value(),
                        TicketChange.class))
                .isEqualTo(new TicketChange(
                        sale.id(),
                        "b1001",
                        1,
                        TicketChange.State.WAITING,
                        "a",
                        1,
                        "10000000000001001",
                        "%024x".formatted(1_001),
                        0,
                        0,
                        null,
                        null,
                        1,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
    }

    @Test
    void ticketsFrom020KeepAllTheirPartsAndASecondConversionChangesNothing() {
        open(TestRedis.FUTURE, 1, 1);
        String person = "d".repeat(32);
        store("skipped", "X|a|2|0|10000000000000001|" + ORDER + "|-7|1|5|100|1700000000000|3|S|" + person + "|||");
        store(
                "entered",
                "W|a|1|0|20123456789abcdef|" + ORDER + "|7|0|0|90|1700000000000|1|||0123456789abcdef|3|{\"a\":\"|\"}");
        forgetFormat();

        TestRedis.MIGRATION.run(sale).block();
        List<String> converted = TestRedis.dump(sale).subList(1, 13);
        forgetFormat();
        TestRedis.MIGRATION.run(sale).block();

        assertThat(TestRedis.dump(sale).subList(1, 13)).isEqualTo(converted);
        assertThat(takeOutbox()).isEmpty();
        assertThat(List.of(TestTickets.stored(sale, "skipped"), TestTickets.stored(sale, "entered")))
                .extracting("state", "quantity", "priceAtJoin", "version", "person", "entryId", "weight", "metadata")
                .containsExactly(
                        tuple(TicketChange.State.SKIPPED, 2, 100L, 3L, person, null, null, null),
                        tuple(TicketChange.State.WAITING, 1, 90L, 1L, null, "0123456789abcdef", 3, "{\"a\":\"|\"}"));
        assertThat(TestRedis.READER.line(sale).block().waiting()).isEqualTo(1);
    }

    @Test
    void aLineThatWasNotConvertedAtTheStartKeepsItsPlacesInARebuild() {
        open(TestRedis.PAST, 1, 1);
        store("first", "W|a|1|0|10000000000000001|" + ORDER + "|7|0|0");
        store("second", "W|a|1|0|10000000000000002|" + "2".repeat(24) + "|7|0|0");
        forgetFormat();

        rebuild(List.of());

        assertThat(takeOutbox()).map(TicketChange::buyerId).containsExactlyInAnyOrder("first", "second");
        assertThat(advance("first", "second")).containsExactly("ADMITTED", "1");
    }

    @Test
    void anOldDefinitionIsStoredAnewAndItsShardGetsTheRulesThatItLacks() {
        open(TestRedis.PAST, 1, 1);
        TestRedis.REDIS.opsForHash().put(TestRedis.keys(sale).all().get(0), "definition", """
                {"id":"%s","version":2,"phase":"RUNNING","title":"Old","mode":"QUEUE","currency":"CNY",
                 "startsAt":"2020-01-01T00:00:00Z","endsAt":null,"limitPerBuyer":1,"abandonLimit":3,"shards":1,
                 "test":false,"orderKey":"ab","generation":1,"challenge":"NEVER","audience":null,"imageUrl":null,
                 "items":[{"sku":"a","name":"Item","price":100,"listPrice":200,"stock":1}],
                 "line":{"tokenSeconds":3600,"queueFactor":10,"drawSeed":"%s"},
                 "shipping":{"fee":25,"needsAddress":false}}""".formatted(
                        sale.id(), SEED));
        TestRedis.REDIS.opsForHash().delete(TestRedis.keys(sale).sale(), "shippingFee", "skus");
        forgetFormat();

        TestRedis.MIGRATION.run(sale.id()).block();

        sale = new LoadedSales(TestRedis.STORE).fresh(sale.id()).block();
        assertThat(sale.definition().terms().title()).isEqualTo("Old");
        assertThat(join("new", 1))
                .extracting(Ticket::position, Ticket::shippingFeeAtJoin, Ticket::priceAtJoin)
                .containsExactly(1L, 25L, TestRedis.PRICE);
    }

    private void store(String buyer, String ticket) {
        TestRedis.REDIS.opsForHash().put(TestRedis.keys(sale).all().get(9), buyer, ticket);
    }

    private void forgetFormat() {
        TestRedis.REDIS.opsForHash().delete(TestRedis.keys(sale).all().get(0), "format");
    }
}
