package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.LoadedSales;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record SaleController(SaleFinder finder, LoadedSales loaded, ShardReader reader) {

    private static final int PAGES_AT_ONCE = 32;

    @GetMapping("/api/v1/sales/{id}")
    Mono<SalePage> sale(@PathVariable String id) {
        return finder.withFreshSale(id, this::page)
                .onErrorResume(
                        SaleClosed.class,
                        closed -> Mono.just(SalePage.of(closed.sale(), SaleState.CLOSED, item -> 0, LineCounts.NONE)));
    }

    @GetMapping("/api/v1/sales")
    Mono<Page<SalePage>> sales(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "test");
        String test = requireNonNullElse(query.filter("test"), "false");
        if (!test.equals("true") && !test.equals("false")) {
            throw Parameters.invalid("test", "must be true or false");
        }
        String after = query.afterName();
        return loaded.all()
                .filter(sale -> sale.definition().id().compareTo(after) > 0
                        && (test.equals("true") || !sale.definition().test()))
                // One damaged sale must not take the others off the list; its own page tells what is wrong.
                .flatMapSequential(sale -> page(sale).onErrorComplete(ShardNotReady.class), PAGES_AT_ONCE, 1)
                .take(query.rowsToFetch())
                .collectList()
                .map(pages -> query.page(pages, SalePage::id));
    }

    private Mono<SalePage> page(LoadedSale sale) {
        return reader.read(sale)
                .zipWith(
                        reader.line(sale), (now, line) -> SalePage.of(sale.definition(), now.state(), now::left, line));
    }
}
