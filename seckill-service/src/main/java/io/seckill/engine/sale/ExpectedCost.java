package io.seckill.engine.sale;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import org.jspecify.annotations.Nullable;

/** What a buyer has agreed to: the price of a unit, the amount due with its shipping fee, both or neither. */
public record ExpectedCost(@Nullable Long price, @Nullable Long amount) {
    public static final ExpectedCost ANY = new ExpectedCost(null, null);

    /** The dearest order. Lua counts in doubles, which are exact up to nine times as much. */
    private static final long HIGHEST_AMOUNT = Limits.PRICE * Limits.QUANTITY + Limits.PRICE;

    public static ExpectedCost parse(Fields body) {
        return new ExpectedCost(
                body.has("expectedPrice") ? body.number("expectedPrice", 0, Limits.PRICE) : null,
                body.has("expectedAmount") ? body.number("expectedAmount", 0, HIGHEST_AMOUNT) : null);
    }
}
