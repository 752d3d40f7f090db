package io.seckill.baselines;

import java.util.OptionalLong;

/** One way to sell, with a limit of one unit for each buyer. */
interface Design {
    /** Drops whatever is left of earlier sales. The sale's row exists. */
    void open(String saleId, int stock);

    /** The order's id, or empty if the buyer gets nothing. */
    OptionalLong buy(String saleId, String buyerId);
}
