package io.seckill.rehearsal.load;

/** The calls of a buyer, in the order in which a visitor first makes them. */
enum Step {
    TIME,
    PURCHASES,
    TICKET,
    CHALLENGE,
    JOIN,
    POLL,
    BUY,
    ORDERS,
    ADDRESS,
    PAY,
    CANCEL
}
