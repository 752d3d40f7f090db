package io.seckill.stock.report;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.request.Limits;
import io.seckill.common.request.ListQuery;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.sale.Sales;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Answers "what happened to me?" for one buyer. */
@RestController
class SupportController {
    record Story(
            String saleId,
            String buyerId,
            @Nullable JsonNode ticket,
            JsonNode orders,
            List<JsonNode> blocks,
            List<Change> timeline) {}

    private final Sales sales;
    private final OrdersClient orders;
    private final ChangeLog changes;

    SupportController(Sales sales, OrdersClient orders, ChangeLog changes) {
        this.sales = sales;
        this.orders = orders;
        this.changes = changes;
    }

    /** The gateway moves the buyer's id from the path into the query, where any character is safe. */
    @GetMapping("/admin/v1/sales/{id}/buyers")
    Story story(@PathVariable String id, @RequestParam String buyerId) {
        ListQuery wholePage = new ListQuery(Map.of("limit", List.of(Integer.toString(Limits.PAGE_SIZE))));
        return new Story(
                sales.get(id).id(),
                buyerId,
                null,
                orders.ofBuyer(id, InternalHeaders.encodeBuyer(buyerId)),
                List.of(),
                changes.timeline("sale", id, wholePage).items());
    }
}
