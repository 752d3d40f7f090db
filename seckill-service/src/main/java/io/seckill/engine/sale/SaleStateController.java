package io.seckill.engine.sale;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import io.seckill.engine.shard.ShardState;
import io.seckill.engine.sync.SaleUpdates;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Where stock-service brings an operator's change, and reads Redis's counts. */
@RestController
@RequestMapping("/internal/v1/sales/{id}")
record SaleStateController(SaleFinder finder, SaleUpdates updates, ShardReader reader) {

    @PutMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    Mono<Void> apply(@PathVariable String id, @RequestBody SaleDefinition next) {
        return withUnclosed(id, sale -> bringUp(sale, next));
    }

    @PostMapping("/standstill")
    Mono<FencedSale> fence(@PathVariable String id, @RequestBody SaleDefinition current) {
        return withUnclosed(
                id,
                sale -> bringUp(sale, current)
                        .then(updates.fence(sale, current.version()))
                        .then(reader.read(sale))
                        .zipWhen(
                                readings -> reader.line(sale),
                                (readings, line) -> new FencedSale(
                                        readings.shards().stream().allMatch(ShardState::fenced)
                                                ? readings.state()
                                                : SaleState.OPEN,
                                        readings.balance(),
                                        line)));
    }

    @GetMapping("/line")
    Mono<LineCounts> line(@PathVariable String id) {
        return withUnclosed(id, reader::line);
    }

    @GetMapping("/balance")
    Mono<Balance> balance(@PathVariable String id) {
        return withUnclosed(id, reader::read).map(ShardReadings::balance);
    }

    private Mono<Void> bringUp(LoadedSale sale, SaleDefinition next) {
        return updates.apply(sale, next)
                .flatMap(done -> done
                        ? Mono.empty()
                        : Mono.error(Code.UNAVAILABLE.exception(
                                "The sale is being rebuilt for a cut. Send the same request again.")));
    }

    private <T> Mono<T> withUnclosed(String id, Function<LoadedSale, Mono<T>> work) {
        return finder.withFreshSale(id, work)
                .onErrorMap(SaleClosed.class, closed -> Code.UNAVAILABLE.exception("The sale has just been closed."));
    }
}
