package io.seckill.gateway.door;

import io.seckill.gateway.auth.Role;
import io.seckill.gateway.upstream.Upstream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Every route that the gateway serves. A path has at most one variable, {@code id}. */
enum Endpoint {
    PURCHASE(HttpMethod.POST, "/api/v1/sales/{id}/purchases", Upstream.SECKILL),
    OWN_PURCHASES(HttpMethod.GET, "/api/v1/sales/{id}/purchases", Upstream.SECKILL),
    OWN_ORDER(HttpMethod.GET, "/api/v1/orders/{id}", Upstream.ORDER),
    OWN_ORDERS(HttpMethod.GET, "/api/v1/orders", Upstream.ORDER),

    SALE_PAGE(HttpMethod.GET, "/api/v1/sales/{id}"),
    SALE_PAGES(HttpMethod.GET, "/api/v1/sales"),
    TIME(HttpMethod.GET, "/api/v1/time"),
    DOCS(HttpMethod.GET, "/docs"),

    CREATE_PRODUCT(HttpMethod.POST, "/admin/v1/products", Upstream.STOCK, Role.OPERATOR),
    PRODUCTS(HttpMethod.GET, "/admin/v1/products", Upstream.STOCK, Role.VIEWER),
    PRODUCT(HttpMethod.GET, "/admin/v1/products/{id}", Upstream.STOCK, Role.VIEWER),
    CREATE_SALE(HttpMethod.POST, "/admin/v1/sales", Upstream.STOCK, Role.OPERATOR),
    SALES(HttpMethod.GET, "/admin/v1/sales", Upstream.STOCK, Role.VIEWER),
    SALE(HttpMethod.GET, "/admin/v1/sales/{id}", Upstream.STOCK, Role.VIEWER),
    ORDERS(HttpMethod.GET, "/admin/v1/orders", Upstream.ORDER, Role.VIEWER),
    ORDER(HttpMethod.GET, "/admin/v1/orders/{id}", Upstream.ORDER, Role.VIEWER);

    final String method;
    final String path;

    /** Null for what needs no token, which the gateway answers from its own memory. */
    final @Nullable Upstream service;

    /** Null unless it needs an API key. */
    final @Nullable Role role;

    Endpoint(HttpMethod method, String path) {
        this(method, path, null, null);
    }

    Endpoint(HttpMethod method, String path, Upstream service) {
        this(method, path, service, null);
    }

    Endpoint(HttpMethod method, String path, @Nullable Upstream service, @Nullable Role role) {
        this.method = method.name();
        this.path = path;
        this.service = service;
        this.role = role;
    }
}
