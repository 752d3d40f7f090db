package io.seckill.stock.buyer;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes the buyers' ids out of reservations. A void goes through those in the order of these ids, so it has to pass once more. */
@Component
record ReservationErasure(BuyerMapper rows, TransactionTemplate transaction) {
    /**
     * False, with nothing erased, if a campaign has gained a sale that counts one of them. A new sale takes the same lock,
     * and is refused after such an erasure. So no erasure frees a limit.
     */
    boolean erase(List<Long> seqs) {
        if (seqs.isEmpty()) {
            return true;
        }
        Literal these = Literal.list(seqs);
        return requireNonNull(transaction.execute(status -> {
            rows.campaignsThatLimit(these).forEach(rows::lockCampaign);
            if (rows.anyStillCounts(these)) {
                return false;
            }
            rows.repeatUnfinishedVoids();
            rows.eraseReservations(these);
            return true;
        }));
    }
}
