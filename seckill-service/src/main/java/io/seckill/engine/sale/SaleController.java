package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record SaleController(SalePages salePages, LoadedSales loaded, ShardReader reader) {

    private static final int PAGES_AT_ONCE = 256;

    @GetMapping("/api/v1/sales/{id}")
    Mono<SalePage> sale(@PathVariable String id) {
        return salePages.of(id);
    }

    @GetMapping("/api/v1/sales")
    Mono<Page<SalePage>> sales(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "test");
        String test = requireNonNullElse(query.filter("test"), "false");
        if (!test.equals("true") && !test.equals("false")) {
            throw Parameters.invalid("test", "must be true or false");
        }
        String after = query.afterName();
        return loaded.ids()
                .flatMapIterable(ids -> ids)
                .filter(id -> id.compareTo(after) > 0)
                // One damaged sale must not take the others off the list; its own page tells what is wrong.
                .flatMapSequential(
                        id -> listed(id, test.equals("true"))
                                .onErrorComplete(failure ->
                                        failure instanceof ShardNotReady || failure instanceof ProblemException),
                        Math.min(PAGES_AT_ONCE, query.rowsToFetch()),
                        1)
                .take(query.rowsToFetch())
                .collectList()
                .map(pages -> query.page(pages, SalePage::id));
    }

    /** The definition is fetched only if the counts show that the remembered one is out of date. */
    private Mono<SalePage> listed(String id, boolean withTests) {
        return Mono.justOrEmpty(loaded.remembered(id))
                .flatMap(reader::read)
                .onErrorComplete(ShardNotReady.class)
                .filter(now ->
                        now.shards().get(0).version() == now.sale().definition().version())
                .switchIfEmpty(Mono.defer(() -> loaded.fresh(id).flatMap(reader::read)))
                .filter(now -> withTests || !now.sale().definition().terms().test())
                .flatMap(salePages::of);
    }
}
