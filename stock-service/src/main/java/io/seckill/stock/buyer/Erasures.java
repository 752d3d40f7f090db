package io.seckill.stock.buyer;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.background.SharedTask;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.stock.change.BuyerChanges;
import io.seckill.stock.change.OrderChanges;
import io.seckill.stock.list.MemberErasure;
import io.seckill.stock.sale.SaleJournal;
import java.time.Instant;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Erases buyers from both databases and from the lists in Redis. Every step can be repeated, and is until all have worked. */
@Component
public class Erasures implements DisposableBean {
    private final SharedTask work = new SharedTask("Erasing buyers", this::finishAll);
    private final ErasureMapper rows;
    private final BuyerMapper buyers;
    private final ReservationErasure reservations;
    private final OrderClient orders;
    private final MemberErasure lists;
    private final OrderChanges orderChanges;
    private final BuyerChanges changes;
    private final SaleJournal journal;
    private final PolledGauges gauges;
    private final DoubleConsumer unfinished;

    Erasures(
            ErasureMapper rows,
            BuyerMapper buyers,
            ReservationErasure reservations,
            OrderClient orders,
            MemberErasure lists,
            OrderChanges orderChanges,
            BuyerChanges changes,
            SaleJournal journal,
            PolledGauges mysqlGauges) {
        this.rows = rows;
        this.buyers = buyers;
        this.reservations = reservations;
        this.orders = orders;
        this.lists = lists;
        this.orderChanges = orderChanges;
        this.changes = changes;
        this.journal = journal;
        this.gauges = mysqlGauges;
        this.unfinished = gauges.gauge("seckill.unfinished.erasures");
    }

    /** When the buyer was last erased, if ever. */
    public Optional<Instant> erasedAt(String buyerId) {
        return rows.latest(Erasure.hashOf(buyerId));
    }

    /** Gives the work 2 s, which is usually enough for all but the lists in Redis. */
    void awaitStart() {
        work.awaitRun();
    }

    @Scheduled(fixedDelay = 2_000)
    void run() {
        work.runSoon();
    }

    @Scheduled(fixedDelay = 5_000)
    void count() {
        gauges.take(() -> unfinished.accept((double) rows.countUnfinished()));
    }

    private void finishAll() {
        rows.unfinished().forEach(one -> step(one.buyerId(), new Erasure(one.buyerHash(), one.erasedAt())));
    }

    private void step(String buyerId, Erasure erasure) {
        journal.append(erasure);
        orders.erase(InternalHeaders.encodeBuyer(buyerId), erasure, FeignCalls.patiently());
        boolean outOfTheLedger = reservations.erase(buyers.reservations(buyerId, erasure.erasedAt()));
        buyers.closedSalesWithTicket(buyerId, erasure.erasedAt())
                .forEach(saleId -> buyers.eraseTicket(saleId, buyerId));
        boolean offTheLists = lists.erase(buyerId);
        orderChanges.fetch();
        changes.erase(buyerId);
        if (outOfTheLedger && offTheLists) {
            rows.finish(erasure);
        }
    }

    public boolean lacks(Erasure erasure) {
        return !rows.has(erasure);
    }

    public void takeBack(Erasure erasure) {
        rows.insertUnlessKnown(erasure, null);
    }

    /** At a recovery's end, when all that could name those buyers is back. */
    public void resumeTakenBack() {
        if (rows.hasRecovered()) {
            rows.findRecovered().forEach(rows::resume);
            rows.endRecovery();
        }
    }

    @Override
    public void destroy() {
        work.close();
    }
}
