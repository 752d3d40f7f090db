package io.seckill.gateway.page;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.gateway.upstream.Reply;
import io.seckill.gateway.upstream.ServiceClient;
import java.time.Duration;
import java.util.function.Function;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The public pages of sales, campaigns and draws, from memory: however many watch one, its service is asked twice a second. */
@Component
public class SalePages {
    private static final long MAX_BYTES = 32 * 1024 * 1024;
    private static final int ENTRY_OVERHEAD_BYTES = 2_048;

    /** It keeps 404s too, so that an unknown id is not looked up again and again. */
    private final AsyncCache<String, CallAnswer> answers;

    private final ServiceClient services;

    SalePages(ServiceClient services) {
        this.services = services;
        this.answers = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMillis(500))
                .maximumWeight(MAX_BYTES)
                .<String, CallAnswer>weigher((address, answer) -> ENTRY_OVERHEAD_BYTES
                        + address.length()
                        + Character.BYTES * answer.body().length())
                .buildAsync();
    }

    public Mono<CallAnswer> page(String pathAndQuery) {
        return read(pathAndQuery, services::page);
    }

    public Mono<CallAnswer> draw(String path) {
        return read(path, services::draw);
    }

    /** order-service does not know which sales there are. */
    public Mono<CallAnswer> unpaid(String saleId) {
        String sale = "/api/v1/sales/" + saleId;
        return page(sale)
                .flatMap(page -> page.succeeded() ? read(sale + "/unpaid", services::unpaid) : Mono.just(page));
    }

    private Mono<CallAnswer> read(String address, Function<String, Mono<CallAnswer>> source) {
        return Mono.fromFuture(
                answers.get(
                        address,
                        (key, executor) -> source.apply(key)
                                .onErrorResume(ProblemException.class, e -> Mono.just(CallAnswer.of(e.problem())))
                                .toFuture()),
                true);
    }

    public static Mono<Void> serve(Mono<CallAnswer> page, ServerHttpResponse response) {
        return page.flatMap(
                answer -> Reply.of(answer).writeTo(response, answer.succeeded() ? "public, max-age=1" : "no-store"));
    }
}
