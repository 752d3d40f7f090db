package io.seckill.engine.sale;

import io.seckill.common.ledger.Balance;
import io.seckill.common.problem.Code;
import io.seckill.common.sale.LineCounts;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.common.sale.SaleState;
import io.seckill.common.sale.Standstill;
import io.seckill.engine.keeping.Updates;
import io.seckill.engine.shard.Scan;
import io.seckill.engine.shard.Scanner;
import io.seckill.engine.shard.ShardState;
import io.seckill.engine.store.LoadedSale;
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
class ChangeController {
    private final Catalog catalog;
    private final Updates updates;
    private final Scanner scanner;

    ChangeController(Catalog catalog, Updates updates, Scanner scanner) {
        this.catalog = catalog;
        this.updates = updates;
        this.scanner = scanner;
    }

    @PutMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    Mono<Void> apply(@PathVariable String id, @RequestBody SaleDefinition next) {
        return withUnclosed(id, sale -> bringUp(sale, next));
    }

    @PostMapping("/standstill")
    Mono<Standstill> standstill(@PathVariable String id, @RequestBody SaleDefinition current) {
        return withUnclosed(
                id,
                sale -> bringUp(sale, current)
                        .then(updates.fence(sale, current.version()))
                        .then(scanner.scan(sale))
                        .zipWhen(
                                scan -> scanner.line(sale),
                                (scan, line) -> new Standstill(
                                        scan.shards().stream().allMatch(ShardState::fenced)
                                                ? scan.state()
                                                : SaleState.OPEN,
                                        scan.balance(),
                                        line)));
    }

    @GetMapping("/line")
    Mono<LineCounts> line(@PathVariable String id) {
        return withUnclosed(id, scanner::line);
    }

    @GetMapping("/balance")
    Mono<Balance> balance(@PathVariable String id) {
        return withUnclosed(id, scanner::scan).map(Scan::balance);
    }

    private Mono<Void> bringUp(LoadedSale sale, SaleDefinition next) {
        return updates.apply(sale, next)
                .flatMap(done -> done
                        ? Mono.empty()
                        : Mono.error(Code.UNAVAILABLE.exception(
                                "The sale is being rebuilt for a cut. Send the same request again.")));
    }

    private <T> Mono<T> withUnclosed(String id, Function<LoadedSale, Mono<T>> work) {
        return catalog.withFreshSale(id, work)
                .onErrorMap(SaleClosed.class, closed -> Code.UNAVAILABLE.exception("The sale has just been closed."));
    }
}
