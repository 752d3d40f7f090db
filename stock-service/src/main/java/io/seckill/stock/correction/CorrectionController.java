package io.seckill.stock.correction;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import feign.FeignException;
import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.correction.Extension;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.OrderChanges;
import io.seckill.stock.sale.Sales;
import java.time.Instant;
import org.springframework.http.RequestEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/sales/{id}")
record CorrectionController(
        Sales sales, Voids voids, VoidMapper rows, VoidWorker worker, OrderClient orders, OrderChanges changes) {
    record ListedVoid(
            Instant createdAt,
            String by,
            VoidRequest request,
            @JsonUnwrapped VoidTotals totals,
            boolean finished) {}

    @PostMapping("/voids")
    VoidTotals voidOrders(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator)
            throws InterruptedException {
        Fields body = Fields.parse(request.getBody());
        VoidRequest wanted = VoidRequest.parse(id, body);
        Author author = Author.of(operator, body);
        if (body.flag("dryRun")) {
            return voids.preview(id, wanted);
        }
        String key = key(request);
        VoidTotals totals = voids.create(id, key, wanted, author);
        rows.find(id, key).ifPresent(worker::awaitStart);
        if (rows.find(id, key).isEmpty()) {
            throw Code.UNAVAILABLE.exception("The database has just been restored. Send the same request again.");
        }
        return totals;
    }

    @GetMapping("/voids")
    Page<ListedVoid> list(@PathVariable String id, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(rows.page(sales.get(id).id(), query.afterNumber(), query.rowsToFetch()), VoidMapper.Row::seq)
                .map(row -> {
                    VoidRecord made = row.read();
                    return new ListedVoid(made.createdAt(), made.by(), made.request(), made.totals(), row.finished());
                });
    }

    @PostMapping("/extensions")
    Extension.Result extend(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody()).only("seconds", "reason");
        Extension extension = new Extension(
                key(request), (int) body.number("seconds", 1, Limits.YEAR_SECONDS), operator, body.reason());
        try {
            Extension.Result result = orders.extend(sales.get(id).id(), extension, FeignCalls.patiently());
            changes.fetchIfPossible();
            return result;
        } catch (FeignException.UnprocessableEntity e) {
            throw Code.KEY_REUSED.exception(
                    "This Idempotency-Key has made another extension. Use a new key for a new one.");
        }
    }

    private static String key(RequestEntity<byte[]> request) {
        return Ids.idempotencyKey(request.getHeaders().getOrEmpty("Idempotency-Key"));
    }
}
