package io.seckill.stock.buyer;

import static java.util.Objects.requireNonNullElseGet;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.stock.change.BuyerChanges;
import io.seckill.stock.change.OrderChanges;
import io.seckill.stock.list.MemberErasure;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Erases buyers from both databases and from the lists in Redis. Every step can be repeated, and is until all have worked. */
@Component
public record Erasures(
        ErasureMapper rows,
        BuyerMapper buyers,
        ReservationErasure reservations,
        OrderClient orders,
        MemberErasure lists,
        OrderChanges orderChanges,
        BuyerChanges changes,
        Journal journal,
        Jobs jobs,
        Clock clock) {
    private static final String JOB = "Erasing buyers";

    @Bean
    Job erasing() {
        return Job.of(JOB, "SELECT buyer_hash AS subject FROM erasures WHERE buyer_id IS NOT NULL", this::finish)
                .every(Duration.ofSeconds(2))
                .countedAs("seckill.unfinished.erasures");
    }

    /** When the buyer was last erased, if ever. */
    public Optional<Instant> erasedAt(String buyerId) {
        return rows.latest(Erasure.hashOf(buyerId));
    }

    /** Gives the work 2 s, which is usually enough for all but the lists in Redis. */
    void awaitStart(String buyerId) {
        jobs.await(JOB, Erasure.hashOf(buyerId));
    }

    private void finish(Claim claim) {
        rows.unfinished(claim.subject()).forEach(one -> step(claim, one));
    }

    /** After a restore, one that had finished is taken again, for the rows that the journal does not have. */
    private void step(Claim claim, ErasureMapper.Unfinished one) {
        String buyerId = one.buyerId();
        Erasure erasure = new Erasure(one.buyerHash(), one.erasedAt());
        journal.publish();
        orders.erase(InternalHeaders.encodeBuyer(buyerId), erasure, FeignCalls.patiently());
        boolean outOfTheLedger = reservations.erase(buyers.reservations(buyerId, erasure.erasedAt()));
        buyers.closedSalesWithTicket(buyerId, erasure.erasedAt())
                .forEach(saleId -> buyers.eraseTicket(saleId, buyerId));
        buyers.forgetRateLimits(buyerId, erasure.erasedAt());
        if (one.finishedAt() == null) {
            lists.takeOff(buyerId);
        }
        boolean offTheLists = lists.eraseTraces(buyerId);
        orderChanges.fetch();
        Instant end = requireNonNullElseGet(one.finishedAt(), clock::instant);
        changes.erase(buyerId, end);
        if (outOfTheLedger && offTheLists) {
            claim.commit(() -> {
                rows.finish(one.buyerHash(), one.erasedAt(), end);
                journal.wrote(ErasureMapper.TABLE, one.buyerHash());
            });
        }
    }

    /** At a recovery's end, when all that could name those buyers is back, and the lost uploads are still marked. */
    public void resumeTakenBack() {
        if (rows.hasRecovered()) {
            for (ErasureMapper.Unfinished found : rows.findRecovered()) {
                rows.resume(found);
                lists.takeOffLostUploads(found.buyerId());
            }
            rows.endRecovery();
        }
    }
}
