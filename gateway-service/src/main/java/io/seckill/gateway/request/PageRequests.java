package io.seckill.gateway.request;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.request.Ids;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.page.SalePages;
import io.seckill.gateway.site.LinkPreview;
import io.seckill.gateway.site.Site;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** Serves the site's files, and gives a link to a sale or a campaign its preview. A page never fails for want of one. */
@Component
class PageRequests {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    private final AsyncCache<String, Optional<LinkPreview>> previews = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofSeconds(5))
            .buildAsync();
    private final Site site;
    private final SalePages salePages;
    private final RateLimits limits;

    PageRequests(Site site, SalePages salePages, RateLimits limits) {
        this.site = site;
        this.salePages = salePages;
        this.limits = limits;
    }

    Mono<Void> serve(ServerHttpRequest request, ServerHttpResponse response) {
        String path = request.getPath().value().equals("/") ? sharedIn(request) : null;
        // Only a lookup counts against the address's limit.
        if (path == null || (previews.getIfPresent(path) == null && limits.checkLocally(request) != null)) {
            return site.serve(request, response);
        }
        return Mono.fromFuture(previews.get(path, (key, executor) -> lookUp(key).toFuture()), true)
                .flatMap(preview -> preview.isPresent()
                        ? site.serveStorefront(preview.get(), request, response)
                        : site.serve(request, response));
    }

    private static @Nullable String sharedIn(ServerHttpRequest request) {
        for (String kind : List.of("sale", "campaign")) {
            String id = request.getQueryParams().getFirst(kind);
            if (id != null && Ids.isName(id)) {
                return "/api/v1/" + kind + "s/" + id;
            }
        }
        return null;
    }

    private Mono<Optional<LinkPreview>> lookUp(String path) {
        return salePages
                .page(path)
                .filter(CallAnswer::succeeded)
                .map(answer -> Optional.of(previewOf(Json.read(answer.body(), JsonNode.class))))
                .timeout(LONGEST_WAIT)
                .onErrorComplete()
                .defaultIfEmpty(Optional.empty());
    }

    /** Without a picture of its own, it has the first that one of its sales or items has. */
    private static LinkPreview previewOf(JsonNode page) {
        String picture = Stream.of(page, page.path("sales"), page.findPath("items"))
                .flatMap(part -> part.isArray() ? part.valueStream() : Stream.of(part))
                .map(part -> part.path("imageUrl").stringValue(null))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new LinkPreview(
                page.path("title").asString(), page.path("description").stringValue(null), picture);
    }
}
