package io.seckill.common.wire.sale;

import java.util.List;

/**
 * One answer of stock-service's feed: how far things have come in MySQL. The next call brings its number and digest.
 *
 * @param number MySQL's clock in milliseconds when it was read, so every copy can go on from it. 0 stands for none
 * @param digest sums up what had lately changed by then
 * @param recovering a database is being recovered, and nothing else is told
 * @param whole {@code sales} are all that are not closed. Otherwise they are those that have changed, closed ones too
 * @param campaigns all with a sale that is not closed
 */
public record StockState(
        long number,
        long digest,
        boolean recovering,
        boolean whole,
        List<SaleProgress> sales,
        List<ListProgress> lists,
        List<CampaignProgress> campaigns) {
    public static final StockState RECOVERING = new StockState(0, 0, true, false, List.of(), List.of(), List.of());
}
