package io.seckill.system.benchmark;

/** What buyers and a shop do in a sale, with the speed that each must have as a multiple of 0.1.0's. A round goes in this order. */
enum Step {
    ORDERS("Orders stored", 1.4),
    ORDER_READS("Reads of an order", 3),
    PAYMENTS("Payments reported", 5),
    SOLD_OUT_HS256("Sold out, HS256", 1),
    SOLD_OUT_CROSS_ORIGIN("The same, from the shop's own page", 1),
    SOLD_OUT_RS256("Sold out, RS256, tokens seen before", 1.5),
    SOLD_OUT_ES256_NEW("Sold out, ES256, each token new", 10),
    SOLD_OUT_ES256_SEEN("The same, tokens seen before", 20),
    JOINS("Joins", 1.5),
    POLLS("Polls of a ticket", 4);

    final String title;
    final double target;

    Step(String title, double target) {
        this.title = title;
        this.target = target;
    }
}
