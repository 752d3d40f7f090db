package io.seckill.stock.report;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.report.Tally;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Puts a series together from both databases. */
@Component
record SeriesReader(SeriesMapper rows, OrderClient orders) {
    /** From the first thing that happened to the last. */
    Series whole(String saleId) {
        long step = Series.stepFor(rows.seconds(saleId));
        return Series.of(tallies(saleId, 0, Limits.LAST_TIME.getEpochSecond(), step), step);
    }

    /** In epoch seconds, and without {@code to}. */
    Series between(String saleId, long from, long to) {
        long step = Series.stepFor(to - from);
        return Series.between(tallies(saleId, from, to, step), from, to, step);
    }

    private List<Tally> tallies(String saleId, long from, long to, long step) {
        return Stream.of(
                        rows.answers(saleId, from, to, step),
                        rows.joins(saleId, from, to, step),
                        orders.series(saleId, from, to, step, FeignCalls.patiently()))
                .flatMap(List::stream)
                .toList();
    }
}
