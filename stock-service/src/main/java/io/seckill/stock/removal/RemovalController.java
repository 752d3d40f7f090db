package io.seckill.stock.removal;

import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Parameters;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.closing.LostTickets;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Removes a closed test sale as if it had never been.  */
@RestController
record RemovalController(
        Sales sales,
        SaleRemoval removal,
        ChangeLog changes,
        SeckillClient seckill,
        OrderClient orders,
        LostTickets lostTickets,
        TransactionTemplate transaction) {

    @DeleteMapping("/admin/v1/sales/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(
            @PathVariable String id,
            @RequestParam MultiValueMap<String, String> query,
            @RequestAttribute String operator) {
        Author author = new Author(operator, Parameters.onlyReason(query));
        requireRemovable(sales.get(id));
        if (seckill.page(id).state() != SaleState.CLOSED) {
            throw Code.UNAVAILABLE.exception("Redis still holds the sale's keys. Send the same request again.");
        }
        lostTickets.stop(id);
        boolean more = true;
        while (more) {
            more = orders.removeSome(id, FeignCalls.patiently()).more();
        }
        boolean gone = false;
        while (!gone) {
            gone = transaction.execute(status -> removeSome(id, author));
        }
    }

    /** True when the sale is gone. */
    private boolean removeSome(String id, Author author) {
        requireRemovable(sales.lock(id));
        if (!removal.removeSome(id)) {
            return false;
        }
        changes.record(author, "test_sale.removed", id, null);
        return true;
    }

    private static void requireRemovable(Sale sale) {
        if (!sale.terms().test()) {
            throw Code.FORBIDDEN.exception("Only a test sale can be removed.");
        }
        if (sale.phase() != Phase.CLOSED) {
            throw Code.CONFLICT.exception(
                    "The sale '" + sale.id() + "' is not closed yet. Close it, and wait for the state CLOSED.");
        }
    }
}
