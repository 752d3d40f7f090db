package io.seckill.system.benchmark;

/** What buyers and a shop do in a sale, with the speed that each must have as a multiple of 0.2.0's. A round goes in this order. */
enum Step {
    ORDERS("Orders stored", 1.5),
    ORDER_READS("Reads of an order", 1),
    ORDER_LISTS("A buyer's list of orders", 3),
    ADDRESSES("Addresses given", 4),
    PAYMENTS("Payments reported", 1),
    SHARDED_ORDERS("Orders stored, with 200 items and 64 shards", 1),
    SOLD_OUT_HS256("Sold out, HS256", 1),
    SOLD_OUT_CROSS_ORIGIN("The same, from the shop's own page", 1),
    SOLD_OUT_RS256("Sold out, RS256, tokens seen before", 1),
    SOLD_OUT_ES256_NEW("Sold out, ES256, each token new", 1),
    SOLD_OUT_ES256_SEEN("The same, tokens seen before", 1),
    OWN_PURCHASES_EARLY("A visitor's own purchases, before the start", 5),
    OWN_PURCHASES_LATE("The same, after the sell-out", 5),
    CHALLENGES("Challenges", 5),
    JOINS("Joins", 1.5),
    POLLS("Polls of a ticket", 1),
    LATE_JOINS("Joins of a full line", 3),
    CODES("Redemptions of one shared code", 8);

    final String title;
    final double target;

    Step(String title, double target) {
        this.title = title;
        this.target = target;
    }
}
