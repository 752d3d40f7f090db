package io.seckill.stock.correction;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.stock.change.Author;
import io.seckill.stock.list.BuyerLists;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Carries out voids, a batch at a time and in turn. A batch that is sent twice changes nothing. */
@Component
record VoidWorker(VoidMapper rows, Voids voids, BuyerLists lists, Journal journal, Jobs jobs) {
    private static final String JOB = "Voiding orders";

    @Bean
    Job voiding() {
        return Job.of(JOB, "SELECT seq AS subject FROM voids WHERE finished = FALSE", this::step)
                .countedAs("seckill.unfinished.voids");
    }

    /** Holds a new void's answer until it would outlive a restore, and a small one's until it is done. Both have 2 s. */
    void awaitStart(VoidMapper.Row row) {
        jobs.await(JOB, Long.toString(row.seq()));
    }

    private void step(Claim claim) {
        VoidMapper.Row row = rows.unfinished(Long.parseLong(claim.subject())).orElse(null);
        if (row == null) {
            return;
        }
        VoidRecord made = row.read();
        VoidMapper.Criteria criteria =
                new VoidMapper.Criteria(made.saleId(), made.request(), made.upTo(), row.listVersion());
        List<VoidMapper.Match> page = voids.matches(criteria, row.afterSeq());
        if (!page.isEmpty() && made.request().block()) {
            // First, or they could buy their own units again.
            lists.block(
                    page.stream().map(VoidMapper.Match::buyerId).toList(),
                    new Author(made.by(), "A void in the sale " + made.saleId()));
        }
        // No order is voided before the void and its blocks would outlive a restore.
        journal.publish();
        boolean waited =
                !page.isEmpty() && !voids.send(criteria, page, false).waiting().isEmpty();
        if (page.size() == Voids.BATCH) {
            claim.commit(() -> rows.advance(row.seq(), page.get(page.size() - 1).seq(), waited));
            jobs.start(JOB, claim.subject());
        } else {
            claim.commit(() -> {
                rows.endPass(row.seq(), waited);
                if (!waited) {
                    journal.wrote(VoidMapper.TABLE, made.saleId(), made.key());
                }
            });
        }
    }
}
