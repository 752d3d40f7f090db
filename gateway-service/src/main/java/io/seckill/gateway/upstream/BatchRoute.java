package io.seckill.gateway.upstream;

/** Where a service takes in batches what buyers ask, and what a shop asks for each of them. */
public enum BatchRoute {
    PURCHASES(Upstream.SECKILL, "purchases"),
    JOINS(Upstream.SECKILL, "joins"),
    TICKET_READS(Upstream.SECKILL, "ticket-reads"),
    LEAVES(Upstream.SECKILL, "leaves"),
    PURCHASE_LISTS(Upstream.SECKILL, "purchase-lists"),
    REDEMPTIONS(Upstream.STOCK, "redemptions"),
    ORDER_LISTS(Upstream.ORDER, "order-lists"),
    ADDRESSES(Upstream.ORDER, "addresses"),
    ORDER_READS(Upstream.ORDER, "order-reads"),
    PAYMENT_REPORTS(Upstream.ORDER, "payment-reports"),
    TEST_PAYMENTS(Upstream.ORDER, "test-payments"),
    CANCELS(Upstream.ORDER, "cancels"),
    CHECKOUTS(Upstream.ORDER, "checkouts"),
    SHOP_CHECKOUTS(Upstream.ORDER, "shop-checkouts");

    final Upstream service;
    final String path;

    BatchRoute(Upstream service, String name) {
        this.service = service;
        this.path = "/internal/v1/" + name;
    }
}
