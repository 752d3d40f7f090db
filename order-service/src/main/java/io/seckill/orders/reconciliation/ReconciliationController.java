package io.seckill.orders.reconciliation;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.change.Author;
import io.seckill.orders.sale.SalePages;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ReconciliationController(Reconciliations reconciliations, SalePages sales) {

    @PostMapping("/admin/v1/sales/{id}/reconciliations")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Reconciliations.Reconciliation start(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        Author author = new Author(operator, Fields.parse(body).only("reason").reason());
        if (sales.find(id).isEmpty()) {
            throw Code.NOT_FOUND.exception("There is no sale '" + id + "'.");
        }
        reconciliations.start(id, author);
        return last(id);
    }

    @GetMapping("/admin/v1/sales/{id}/reconciliations")
    Reconciliations.Reconciliation last(@PathVariable String id) {
        return reconciliations
                .last(id)
                .orElseThrow(() -> Code.NOT_FOUND.exception("The sale '" + id + "' has had no reconciliation."));
    }

    /** For stock-service, as the last step before a sale is closed. */
    @PostMapping("/internal/v1/sales/{id}/reconciliations")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void startAtTheClosing(@PathVariable String id) {
        reconciliations.start(id, null);
    }
}
