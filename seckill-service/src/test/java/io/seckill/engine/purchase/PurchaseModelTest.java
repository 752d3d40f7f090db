package io.seckill.engine.purchase;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.shard.ShardReadings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Holds the scripts, on real Redis and any number of shards, against the rules written down as plainly as they can be. */
class PurchaseModelTest {
    enum Before {
        NOTHING,
        CANCEL,
        END
    }

    record Step(String buyer, String key, int item, int quantity, Before before) {
        String sku() {
            return Character.toString('a' + item);
        }
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        return Combinators.combine(
                        Arbitraries.of("ann", "Ann", "ann ", "1:ann", "0", "安"),
                        Arbitraries.of("1", "2", "3"),
                        Arbitraries.integers().between(0, 2),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.frequency(
                                Tuple.of(50, Before.NOTHING), Tuple.of(12, Before.CANCEL), Tuple.of(1, Before.END)))
                .as(Step::new)
                .list()
                .ofMinSize(10)
                .ofMaxSize(50);
    }

    @Property(tries = 120, seed = "20270301")
    void everyAnswerIsTheModels(
            @ForAll("steps") List<Step> steps,
            @ForAll @IntRange(min = 1, max = 5) int limit,
            @ForAll @IntRange(min = 1, max = 5) int shards,
            @ForAll @Size(3) List<@IntRange(max = 7) Integer> stocks) {
        LoadedSale sale = TestRedis.load(TestRedis.definition(
                TestRedis.PAST,
                null,
                limit,
                shards,
                stocks.stream().mapToInt(Integer::intValue).toArray()));
        Model model = new Model(limit, stocks);

        for (Step step : steps) {
            if (step.before() == Before.END) {
                TestRedis.end(sale);
                model.ended = true;
            } else if (step.before() == Before.CANCEL && model.cancelled < model.won.size()) {
                String buyer = model.won.get(model.cancelled).buyer();
                String orderId = model.orderIds.get(model.cancelled++);
                TestRedis.UPDATES
                        .release(
                                sale,
                                List.of(new NumberedRelease(
                                        model.cancelled, orderId, buyer, ReservationState.ABANDONED)))
                        .block();
            }
            Decision decision = TestBuyer.ask(sale, step.buyer(), step.key(), step.sku(), step.quantity());
            assertThat(TestBuyer.word(decision)).as("%s", step).isEqualTo(model.answer(step));
            if (decision instanceof Decision.Unsent unsent && !unsent.replay()) {
                model.won.add(step);
                model.orderIds.add(unsent.purchase().orderId());
            }
        }

        ShardReadings end = TestRedis.READER
                .lease(sale, sale.definition().skus(), 0, Collections.nCopies(shards, 0L), 100)
                .block();
        assertThat(IntStream.range(0, 3).mapToObj(end::left))
                .containsExactly(model.left(0), model.left(1), model.left(2));
        assertThat(end.shards().stream().flatMap(shard -> shard.fingerprints().stream()))
                .containsExactlyInAnyOrderElementsOf(model.won.stream()
                        .map(Step::buyer)
                        .distinct()
                        .map(Lease::fingerprint)
                        .toList());
        assertThat(end.balance().underWay()).isEqualTo(model.won.size());
    }

    /** Purchases are cancelled oldest first. */
    private static final class Model {
        final List<Step> won = new ArrayList<>();
        final List<String> orderIds = new ArrayList<>();
        final int limit;
        final List<Integer> stocks;
        int cancelled;
        boolean ended;

        Model(int limit, List<Integer> stocks) {
            this.limit = limit;
            this.stocks = stocks;
        }

        String answer(Step step) {
            Predicate<Step> own = earlier -> earlier.buyer().equals(step.buyer());
            for (Step earlier : won) {
                if (own.test(earlier) && earlier.key().equals(step.key())) {
                    return earlier.item() == step.item() && earlier.quantity() == step.quantity()
                            ? "REPLAY"
                            : "KEY_REUSED";
                }
            }
            if (ended) {
                return "ENDED";
            } else if (held(own) + step.quantity() > limit
                    || won.stream().limit(cancelled).filter(own).count() >= TestRedis.ABANDON_LIMIT) {
                return "LIMIT_REACHED";
            } else if (left(step.item()) == 0) {
                return "SOLD_OUT";
            }
            return left(step.item()) < step.quantity() ? "NOT_ENOUGH_STOCK" : "ADMITTED";
        }

        long left(int item) {
            return stocks.get(item) - held(step -> step.item() == item);
        }

        long held(Predicate<Step> which) {
            return won.stream()
                    .skip(cancelled)
                    .filter(which)
                    .mapToLong(Step::quantity)
                    .sum();
        }
    }
}
