package io.seckill.stock.restore;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.change.Author;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RestoreController(Losses losses, TransactionTemplate transaction) {
    @GetMapping("/admin/v1/losses")
    Page<Loss> all() {
        return new Page<>(losses.all(), null);
    }

    /** For a sale that cannot be resumed or closed, which would do the same. */
    @PostMapping("/admin/v1/losses/{saleId}/accept")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void accept(@PathVariable String saleId, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Author author = Author.of(operator, Fields.parse(request.getBody()).only("reason"));
        transaction.executeWithoutResult(status -> losses.accept(saleId, author));
    }
}
