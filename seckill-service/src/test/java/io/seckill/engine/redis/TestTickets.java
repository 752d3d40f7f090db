package io.seckill.engine.redis;

import io.seckill.common.wire.event.TicketChange;

/** Lets the tests of other features see a ticket as its event would have it. */
public final class TestTickets {
    private TestTickets() {}

    public static TicketChange stored(LoadedSale sale, String buyerId) {
        String text = (String)
                TestRedis.REDIS.opsForHash().get(TestRedis.keys(sale).all().get(9), buyerId);
        return TicketText.read(buyerId, text, sale);
    }
}
