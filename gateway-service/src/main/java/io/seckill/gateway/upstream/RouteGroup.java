package io.seckill.gateway.upstream;

/** Requests that share a cap and a time limit. Long ones have their own, so that they cannot crowd out the others. */
public enum RouteGroup {
    STOCK(Upstream.STOCK),
    ORDER(Upstream.ORDER),
    SLOW(Upstream.STOCK),
    /** What anyone may download from stock-service. */
    PUBLIC(Upstream.STOCK),

    NOTICES(Upstream.ORDER);

    final Upstream service;

    RouteGroup(Upstream service) {
        this.service = service;
    }
}
