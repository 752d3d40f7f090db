package io.seckill.gateway.request;

import io.seckill.common.wire.request.Ids;
import io.seckill.gateway.auth.Role;
import io.seckill.gateway.upstream.BatchRoute;
import io.seckill.gateway.upstream.RouteGroup;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Every route that the gateway serves. A path's variables are {@code id} and, at its end, {@code buyerId}, {@code code} or {@code reference}. */
enum Endpoint {
    PURCHASE(HttpMethod.POST, "/api/v1/sales/{id}/purchases", BatchRoute.PURCHASES),
    OWN_PURCHASES(HttpMethod.GET, "/api/v1/sales/{id}/purchases", BatchRoute.PURCHASE_LISTS),
    TICKET(HttpMethod.GET, "/api/v1/sales/{id}/queue", BatchRoute.TICKET_READS),
    JOIN(HttpMethod.POST, "/api/v1/sales/{id}/queue", BatchRoute.JOINS),
    LEAVE(HttpMethod.DELETE, "/api/v1/sales/{id}/queue", BatchRoute.LEAVES),
    CHALLENGE(HttpMethod.GET, "/api/v1/sales/{id}/challenge"),
    REDEEM_CODE(HttpMethod.POST, "/api/v1/sales/{id}/codes", BatchRoute.REDEMPTIONS),
    OWN_ORDER(HttpMethod.GET, "/api/v1/orders/{id}", BatchRoute.ORDER_READS),
    OWN_ORDERS(HttpMethod.GET, "/api/v1/orders", BatchRoute.ORDER_LISTS),

    CANCEL(HttpMethod.POST, "/api/v1/orders/{id}/cancel", BatchRoute.CANCELS),
    TEST_PAYMENT(HttpMethod.POST, "/api/v1/orders/{id}/test-payment", BatchRoute.TEST_PAYMENTS),
    ADDRESS(HttpMethod.PUT, "/api/v1/orders/{id}/address", BatchRoute.ADDRESSES),
    CHECKOUT(HttpMethod.POST, "/api/v1/orders/{id}/checkout", BatchRoute.CHECKOUTS),
    NOTICE(HttpMethod.POST, "/api/v1/payments/{id}/notifications"),
    SALE_PAGE(HttpMethod.GET, "/api/v1/sales/{id}"),
    SALE_PAGES(HttpMethod.GET, "/api/v1/sales"),
    CAMPAIGN_PAGE(HttpMethod.GET, "/api/v1/campaigns/{id}"),
    UNPAID(HttpMethod.GET, "/api/v1/sales/{id}/unpaid"),
    DRAW(HttpMethod.GET, "/api/v1/sales/{id}/draw"),
    ENTRIES(HttpMethod.GET, "/api/v1/sales/{id}/draw/entries.csv"),
    TIME(HttpMethod.GET, "/api/v1/time"),
    SETTINGS(HttpMethod.GET, "/api/v1/settings"),
    SESSION(HttpMethod.POST, "/api/v1/sessions"),
    GUEST(HttpMethod.POST, "/api/v1/sales/{id}/guests"),
    DOCS(HttpMethod.GET, "/docs"),

    START_SIGN_IN(HttpMethod.POST, "/admin/v1/sign-ins"),
    FINISH_SIGN_IN(HttpMethod.POST, "/admin/v1/sessions"),
    KEY(HttpMethod.GET, "/admin/v1/key", null, Role.VIEWER),
    CREATE_PRODUCT(HttpMethod.POST, "/admin/v1/products", RouteGroup.STOCK, Role.OPERATOR),
    PRODUCTS(HttpMethod.GET, "/admin/v1/products", RouteGroup.STOCK, Role.VIEWER),
    PRODUCT(HttpMethod.GET, "/admin/v1/products/{id}", RouteGroup.STOCK, Role.VIEWER),
    UPLOAD_PRODUCTS(HttpMethod.PUT, "/admin/v1/products", RouteGroup.SLOW, Role.OPERATOR),
    EDIT_PRODUCT(HttpMethod.PATCH, "/admin/v1/products/{id}", RouteGroup.STOCK, Role.OPERATOR),
    DELETE_PRODUCT(HttpMethod.DELETE, "/admin/v1/products/{id}", RouteGroup.STOCK, Role.OPERATOR),
    ADJUST_PRODUCT(HttpMethod.POST, "/admin/v1/products/{id}/adjustments", RouteGroup.STOCK, Role.OPERATOR),
    PRODUCT_TIMELINE(HttpMethod.GET, "/admin/v1/products/{id}/timeline", RouteGroup.STOCK, Role.VIEWER),
    CREATE_SALE(HttpMethod.POST, "/admin/v1/sales", RouteGroup.STOCK, Role.OPERATOR),
    SALES(HttpMethod.GET, "/admin/v1/sales", RouteGroup.STOCK, Role.VIEWER),
    SALE(HttpMethod.GET, "/admin/v1/sales/{id}", RouteGroup.STOCK, Role.VIEWER),
    EDIT_SALE(HttpMethod.PATCH, "/admin/v1/sales/{id}", RouteGroup.STOCK, Role.OPERATOR),
    REMOVE_SALE(HttpMethod.DELETE, "/admin/v1/sales/{id}", RouteGroup.SLOW, Role.OPERATOR),
    TEST_BUYERS(HttpMethod.POST, "/admin/v1/sales/{id}/test-buyers", null, Role.OPERATOR),
    ADJUST_SALE(HttpMethod.POST, "/admin/v1/sales/{id}/adjustments", RouteGroup.STOCK, Role.OPERATOR),
    PAUSE(HttpMethod.POST, "/admin/v1/sales/{id}/pause", RouteGroup.STOCK, Role.OPERATOR),
    RESUME(HttpMethod.POST, "/admin/v1/sales/{id}/resume", RouteGroup.STOCK, Role.OPERATOR),
    CLOSE(HttpMethod.POST, "/admin/v1/sales/{id}/close", RouteGroup.STOCK, Role.OPERATOR),
    REBUILD(HttpMethod.POST, "/admin/v1/sales/{id}/rebuild", RouteGroup.STOCK, Role.OPERATOR),
    ENTER_BEACON(HttpMethod.POST, "/admin/v1/sales/{id}/draw", RouteGroup.STOCK, Role.OPERATOR),
    VOID(HttpMethod.POST, "/admin/v1/sales/{id}/voids", RouteGroup.SLOW, Role.OPERATOR),
    VOIDS(HttpMethod.GET, "/admin/v1/sales/{id}/voids", RouteGroup.STOCK, Role.VIEWER),
    EXTEND(HttpMethod.POST, "/admin/v1/sales/{id}/extensions", RouteGroup.SLOW, Role.OPERATOR),
    CHECKS(HttpMethod.GET, "/admin/v1/sales/{id}/checks", RouteGroup.SLOW, Role.VIEWER),
    SALE_TIMELINE(HttpMethod.GET, "/admin/v1/sales/{id}/timeline", RouteGroup.STOCK, Role.VIEWER),
    AUDIT(HttpMethod.GET, "/admin/v1/sales/{id}/audit", RouteGroup.SLOW, Role.VIEWER),
    STATS(HttpMethod.GET, "/admin/v1/sales/{id}/stats", RouteGroup.SLOW, Role.VIEWER),
    REPORT(HttpMethod.GET, "/admin/v1/sales/{id}/report", RouteGroup.SLOW, Role.VIEWER),
    SERIES(HttpMethod.GET, "/admin/v1/sales/{id}/series", RouteGroup.SLOW, Role.VIEWER),
    TICKETS(HttpMethod.GET, "/admin/v1/sales/{id}/tickets", RouteGroup.SLOW, Role.VIEWER),
    EXPORT_TICKETS(HttpMethod.GET, "/admin/v1/sales/{id}/tickets.csv", RouteGroup.SLOW, Role.VIEWER),
    BUYER_STORY(HttpMethod.GET, "/admin/v1/sales/{id}/buyers/{buyerId}", RouteGroup.STOCK, Role.VIEWER),
    CREATE_CAMPAIGN(HttpMethod.POST, "/admin/v1/campaigns", RouteGroup.STOCK, Role.OPERATOR),
    CAMPAIGNS(HttpMethod.GET, "/admin/v1/campaigns", RouteGroup.STOCK, Role.VIEWER),
    CAMPAIGN(HttpMethod.GET, "/admin/v1/campaigns/{id}", RouteGroup.STOCK, Role.VIEWER),
    EDIT_CAMPAIGN(HttpMethod.PATCH, "/admin/v1/campaigns/{id}", RouteGroup.STOCK, Role.OPERATOR),
    CAMPAIGN_TIMELINE(HttpMethod.GET, "/admin/v1/campaigns/{id}/timeline", RouteGroup.STOCK, Role.VIEWER),
    BUYER(HttpMethod.GET, "/admin/v1/buyers/{buyerId}", RouteGroup.SLOW, Role.VIEWER),
    ERASE_BUYER(HttpMethod.DELETE, "/admin/v1/buyers/{buyerId}", RouteGroup.SLOW, Role.OPERATOR),
    CHANGES(HttpMethod.GET, "/admin/v1/changes", RouteGroup.SLOW, Role.VIEWER),
    LISTS(HttpMethod.GET, "/admin/v1/lists", RouteGroup.STOCK, Role.VIEWER),
    UPLOAD_LIST(HttpMethod.PUT, "/admin/v1/lists/{id}", RouteGroup.SLOW, Role.OPERATOR),
    LIST(HttpMethod.GET, "/admin/v1/lists/{id}", RouteGroup.STOCK, Role.VIEWER),
    LIST_MEMBERS(HttpMethod.GET, "/admin/v1/lists/{id}/buyers", RouteGroup.STOCK, Role.VIEWER),
    ADD_TO_LIST(HttpMethod.PUT, "/admin/v1/lists/{id}/buyers/{buyerId}", RouteGroup.STOCK, Role.SHOP),
    REMOVE_FROM_LIST(HttpMethod.DELETE, "/admin/v1/lists/{id}/buyers/{buyerId}", RouteGroup.STOCK, Role.SHOP),
    CREATE_CODES(HttpMethod.POST, "/admin/v1/lists/{id}/codes", RouteGroup.SLOW, Role.OPERATOR),
    CODES(HttpMethod.GET, "/admin/v1/lists/{id}/codes", RouteGroup.STOCK, Role.SHOP),
    CODE_COUNTS(HttpMethod.GET, "/admin/v1/lists/{id}/code-counts", RouteGroup.SLOW, Role.VIEWER),
    EXPORT_CODES(HttpMethod.GET, "/admin/v1/lists/{id}/codes.csv", RouteGroup.SLOW, Role.SHOP),
    DELETE_CODE(HttpMethod.DELETE, "/admin/v1/lists/{id}/codes/{code}", RouteGroup.STOCK, Role.OPERATOR),
    BLOCKS(HttpMethod.GET, "/admin/v1/blocks", null, Role.VIEWER),
    LIFT_BLOCK(HttpMethod.DELETE, "/admin/v1/blocks/{buyerId}", null, Role.OPERATOR),
    TOPICS(HttpMethod.GET, "/admin/v1/topics", RouteGroup.STOCK, Role.VIEWER),
    LOSSES(HttpMethod.GET, "/admin/v1/losses", RouteGroup.STOCK, Role.VIEWER),
    ACCEPT_LOSSES(HttpMethod.POST, "/admin/v1/losses/{id}/accept", RouteGroup.STOCK, Role.OPERATOR),
    DEAD_LETTERS(HttpMethod.GET, "/admin/v1/dead-letters", RouteGroup.STOCK, Role.VIEWER),
    REPLAY_DEAD_LETTER(HttpMethod.POST, "/admin/v1/dead-letters/{id}/replay", RouteGroup.STOCK, Role.OPERATOR),
    EXPORT(HttpMethod.GET, "/admin/v1/orders.csv", RouteGroup.ORDER, Role.VIEWER),
    EXPORT_WORKBOOK(HttpMethod.GET, "/admin/v1/orders.xlsx", RouteGroup.ORDER, Role.VIEWER),
    REPORT_PAYMENT(HttpMethod.POST, "/admin/v1/orders/{id}/payments", null, Role.SHOP, BatchRoute.PAYMENT_REPORTS),
    OPEN_CHECKOUT(HttpMethod.POST, "/admin/v1/orders/{id}/checkouts", null, Role.SHOP, BatchRoute.SHOP_CHECKOUTS),
    END_CHECKOUT(HttpMethod.DELETE, "/admin/v1/orders/{id}/checkouts/{reference}", RouteGroup.ORDER, Role.SHOP),
    SHIP(HttpMethod.PUT, "/admin/v1/orders/{id}/shipment", RouteGroup.ORDER, Role.SHOP),
    UNSHIP(HttpMethod.DELETE, "/admin/v1/orders/{id}/shipment", RouteGroup.ORDER, Role.SHOP),
    LET_GO(HttpMethod.POST, "/admin/v1/orders/{id}/cancel", RouteGroup.ORDER, Role.SHOP),
    REFUND(HttpMethod.POST, "/admin/v1/orders/{id}/refunds", RouteGroup.ORDER, Role.SHOP),
    CORRECT_ADDRESS(HttpMethod.PUT, "/admin/v1/orders/{id}/address", RouteGroup.ORDER, Role.SHOP),
    RECONCILE(HttpMethod.POST, "/admin/v1/sales/{id}/reconciliations", RouteGroup.ORDER, Role.OPERATOR),
    RECONCILIATION(HttpMethod.GET, "/admin/v1/sales/{id}/reconciliations", RouteGroup.ORDER, Role.VIEWER),
    STATEMENT(HttpMethod.GET, "/admin/v1/payments.csv", RouteGroup.ORDER, Role.VIEWER),
    STATEMENT_WORKBOOK(HttpMethod.GET, "/admin/v1/payments.xlsx", RouteGroup.ORDER, Role.VIEWER),
    REFUNDS(HttpMethod.GET, "/admin/v1/refunds", RouteGroup.ORDER, Role.VIEWER),
    PAYMENTS(HttpMethod.GET, "/admin/v1/payments", RouteGroup.ORDER, Role.VIEWER),
    PAYMENT_TOTALS(HttpMethod.GET, "/admin/v1/payments/totals", RouteGroup.ORDER, Role.VIEWER),
    EVENTS(HttpMethod.GET, "/admin/v1/events", RouteGroup.ORDER, Role.VIEWER),
    CREATE_WEBHOOK(HttpMethod.POST, "/admin/v1/webhooks", RouteGroup.ORDER, Role.OPERATOR),
    WEBHOOKS(HttpMethod.GET, "/admin/v1/webhooks", RouteGroup.ORDER, Role.VIEWER),
    EDIT_WEBHOOK(HttpMethod.PATCH, "/admin/v1/webhooks/{id}", RouteGroup.ORDER, Role.OPERATOR),
    DELETE_WEBHOOK(HttpMethod.DELETE, "/admin/v1/webhooks/{id}", RouteGroup.ORDER, Role.OPERATOR),
    WEBHOOK_FAILURES(HttpMethod.GET, "/admin/v1/webhooks/{id}/failures", RouteGroup.ORDER, Role.VIEWER),
    WEBHOOK_SECRET(HttpMethod.POST, "/admin/v1/webhooks/{id}/secret", RouteGroup.ORDER, Role.OPERATOR),
    RETRY_WEBHOOK(HttpMethod.POST, "/admin/v1/webhooks/{id}/retries", RouteGroup.ORDER, Role.OPERATOR),
    ORDERS(HttpMethod.GET, "/admin/v1/orders", RouteGroup.ORDER, Role.VIEWER),
    ORDER(HttpMethod.GET, "/admin/v1/orders/{id}", RouteGroup.ORDER, Role.VIEWER);

    final String method;
    final String path;

    /** Null unless it is an operator's, and Spring Cloud Gateway forwards it. */
    final @Nullable RouteGroup group;

    /** Null unless it needs an API key. */
    final @Nullable Role role;

    /** Null unless its requests take the fast way. */
    final @Nullable BatchRoute batchRoute;

    Endpoint(HttpMethod method, String path) {
        this(method, path, null, null, null);
    }

    Endpoint(HttpMethod method, String path, BatchRoute batchRoute) {
        this(method, path, null, null, batchRoute);
    }

    Endpoint(HttpMethod method, String path, @Nullable RouteGroup group, Role role) {
        this(method, path, group, role, null);
    }

    Endpoint(
            HttpMethod method,
            String path,
            @Nullable RouteGroup group,
            @Nullable Role role,
            @Nullable BatchRoute batchRoute) {
        this.method = method.name();
        this.path = path;
        this.group = group;
        this.role = role;
        this.batchRoute = batchRoute;
    }

    /** It needs a buyer's token. */
    boolean isForBuyers() {
        return role == null && (batchRoute != null || this == CHALLENGE);
    }

    /**
     * The well-formed id in an address that is this route's path and nothing else, or the empty text if the path has none.
     * It is quicker than matching a pattern.
     */
    @Nullable
    String idIn(String address) {
        int start = path.indexOf('{');
        if (start < 0) {
            return address.equals(path) ? "" : null;
        }
        int after = path.length() - start - "{id}".length();
        int end = address.length() - after;
        boolean fits = end > start
                && address.regionMatches(0, path, 0, start)
                && address.regionMatches(end, path, path.length() - after, after);
        String id = fits ? address.substring(start, end) : null;
        return id != null && (Ids.isName(id) || Ids.isOrderId(id)) ? id : null;
    }
}
