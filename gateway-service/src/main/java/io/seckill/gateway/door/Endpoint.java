package io.seckill.gateway.door;

import io.seckill.gateway.auth.Role;
import io.seckill.gateway.upstream.Lane;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Every route that the gateway serves. A path's variables are {@code id} and, at its end, {@code buyerId}. */
enum Endpoint {
    PURCHASE(HttpMethod.POST, "/api/v1/sales/{id}/purchases", Lane.SECKILL),
    OWN_PURCHASES(HttpMethod.GET, "/api/v1/sales/{id}/purchases", Lane.SECKILL),
    TICKET(HttpMethod.GET, "/api/v1/sales/{id}/queue", Lane.SECKILL),
    JOIN(HttpMethod.POST, "/api/v1/sales/{id}/queue", Lane.SECKILL),
    LEAVE(HttpMethod.DELETE, "/api/v1/sales/{id}/queue", Lane.SECKILL),
    CHALLENGE(HttpMethod.GET, "/api/v1/sales/{id}/challenge", Lane.SECKILL),
    OWN_ORDER(HttpMethod.GET, "/api/v1/orders/{id}", Lane.ORDER),
    OWN_ORDERS(HttpMethod.GET, "/api/v1/orders", Lane.ORDER),

    CANCEL(HttpMethod.POST, "/api/v1/orders/{id}/cancel", Lane.ORDER),
    TEST_PAYMENT(HttpMethod.POST, "/api/v1/orders/{id}/test-payment", Lane.ORDER),
    SALE_PAGE(HttpMethod.GET, "/api/v1/sales/{id}"),
    SALE_PAGES(HttpMethod.GET, "/api/v1/sales"),
    TIME(HttpMethod.GET, "/api/v1/time"),
    SETTINGS(HttpMethod.GET, "/api/v1/settings"),
    GUEST(HttpMethod.POST, "/api/v1/sales/{id}/guests"),
    DOCS(HttpMethod.GET, "/docs"),

    KEY(HttpMethod.GET, "/admin/v1/key", null, Role.VIEWER),
    CREATE_PRODUCT(HttpMethod.POST, "/admin/v1/products", Lane.STOCK, Role.OPERATOR),
    PRODUCTS(HttpMethod.GET, "/admin/v1/products", Lane.STOCK, Role.VIEWER),
    PRODUCT(HttpMethod.GET, "/admin/v1/products/{id}", Lane.STOCK, Role.VIEWER),
    ADJUST_PRODUCT(HttpMethod.POST, "/admin/v1/products/{id}/adjustments", Lane.STOCK, Role.OPERATOR),
    PRODUCT_TIMELINE(HttpMethod.GET, "/admin/v1/products/{id}/timeline", Lane.STOCK, Role.VIEWER),
    CREATE_SALE(HttpMethod.POST, "/admin/v1/sales", Lane.STOCK, Role.OPERATOR),
    SALES(HttpMethod.GET, "/admin/v1/sales", Lane.STOCK, Role.VIEWER),
    SALE(HttpMethod.GET, "/admin/v1/sales/{id}", Lane.STOCK, Role.VIEWER),
    EDIT_SALE(HttpMethod.PATCH, "/admin/v1/sales/{id}", Lane.STOCK, Role.OPERATOR),
    REMOVE_SALE(HttpMethod.DELETE, "/admin/v1/sales/{id}", Lane.SLOW, Role.OPERATOR),
    TEST_BUYERS(HttpMethod.POST, "/admin/v1/sales/{id}/test-buyers", null, Role.OPERATOR),
    ADJUST_SALE(HttpMethod.POST, "/admin/v1/sales/{id}/adjustments", Lane.STOCK, Role.OPERATOR),
    PAUSE(HttpMethod.POST, "/admin/v1/sales/{id}/pause", Lane.STOCK, Role.OPERATOR),
    RESUME(HttpMethod.POST, "/admin/v1/sales/{id}/resume", Lane.STOCK, Role.OPERATOR),
    CLOSE(HttpMethod.POST, "/admin/v1/sales/{id}/close", Lane.STOCK, Role.OPERATOR),
    REBUILD(HttpMethod.POST, "/admin/v1/sales/{id}/rebuild", Lane.STOCK, Role.OPERATOR),
    SALE_TIMELINE(HttpMethod.GET, "/admin/v1/sales/{id}/timeline", Lane.STOCK, Role.VIEWER),
    AUDIT(HttpMethod.GET, "/admin/v1/sales/{id}/audit", Lane.SLOW, Role.VIEWER),
    STATS(HttpMethod.GET, "/admin/v1/sales/{id}/stats", Lane.SLOW, Role.VIEWER),
    BUYER_STORY(HttpMethod.GET, "/admin/v1/sales/{id}/buyers/{buyerId}", Lane.STOCK, Role.VIEWER),
    LISTS(HttpMethod.GET, "/admin/v1/lists", Lane.STOCK, Role.VIEWER),
    UPLOAD_LIST(HttpMethod.PUT, "/admin/v1/lists/{id}", Lane.SLOW, Role.OPERATOR),
    LIST(HttpMethod.GET, "/admin/v1/lists/{id}", Lane.STOCK, Role.VIEWER),
    LIST_MEMBERS(HttpMethod.GET, "/admin/v1/lists/{id}/buyers", Lane.STOCK, Role.VIEWER),
    ADD_TO_LIST(HttpMethod.PUT, "/admin/v1/lists/{id}/buyers/{buyerId}", Lane.STOCK, Role.SHOP),
    REMOVE_FROM_LIST(HttpMethod.DELETE, "/admin/v1/lists/{id}/buyers/{buyerId}", Lane.STOCK, Role.SHOP),
    BLOCKS(HttpMethod.GET, "/admin/v1/blocks", null, Role.VIEWER),
    LIFT_BLOCK(HttpMethod.DELETE, "/admin/v1/blocks/{buyerId}", null, Role.OPERATOR),
    DEAD_LETTERS(HttpMethod.GET, "/admin/v1/dead-letters", Lane.STOCK, Role.VIEWER),
    REPLAY_DEAD_LETTER(HttpMethod.POST, "/admin/v1/dead-letters/{id}/replay", Lane.STOCK, Role.OPERATOR),
    EXPORT(HttpMethod.GET, "/admin/v1/orders.csv", Lane.ORDER, Role.VIEWER),
    REPORT_PAYMENT(HttpMethod.POST, "/admin/v1/orders/{id}/payments", Lane.ORDER, Role.SHOP),
    REFUND(HttpMethod.POST, "/admin/v1/orders/{id}/refunds", Lane.ORDER, Role.SHOP),
    PAYMENTS(HttpMethod.GET, "/admin/v1/payments", Lane.ORDER, Role.VIEWER),
    EVENTS(HttpMethod.GET, "/admin/v1/events", Lane.ORDER, Role.VIEWER),
    CREATE_WEBHOOK(HttpMethod.POST, "/admin/v1/webhooks", Lane.ORDER, Role.OPERATOR),
    WEBHOOKS(HttpMethod.GET, "/admin/v1/webhooks", Lane.ORDER, Role.VIEWER),
    DELETE_WEBHOOK(HttpMethod.DELETE, "/admin/v1/webhooks/{id}", Lane.ORDER, Role.OPERATOR),
    WEBHOOK_FAILURES(HttpMethod.GET, "/admin/v1/webhooks/{id}/failures", Lane.ORDER, Role.VIEWER),
    RETRY_WEBHOOK(HttpMethod.POST, "/admin/v1/webhooks/{id}/retries", Lane.ORDER, Role.OPERATOR),
    ORDERS(HttpMethod.GET, "/admin/v1/orders", Lane.ORDER, Role.VIEWER),
    ORDER(HttpMethod.GET, "/admin/v1/orders/{id}", Lane.ORDER, Role.VIEWER);

    final String method;
    final String path;

    /** Null for what the gateway answers from its own memory. */
    final @Nullable Lane lane;

    /** Null unless it needs an API key. */
    final @Nullable Role role;

    Endpoint(HttpMethod method, String path) {
        this(method, path, null, null);
    }

    Endpoint(HttpMethod method, String path, Lane lane) {
        this(method, path, lane, null);
    }

    Endpoint(HttpMethod method, String path, @Nullable Lane lane, @Nullable Role role) {
        this.method = method.name();
        this.path = path;
        this.lane = lane;
        this.role = role;
    }
}
