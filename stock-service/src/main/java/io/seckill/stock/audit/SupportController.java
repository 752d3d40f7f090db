package io.seckill.stock.audit;

import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.SellOuts;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Answers "what happened to me?" for one buyer. */
@RestController
record SupportController(
        Sales sales,
        OrderClient orders,
        SeckillClient redis,
        BuyerLists lists,
        ChangeLog changes,
        Tickets tickets,
        LineViews lines,
        UsedLimits limits,
        SellOuts sellOuts) {
    /** {@code storedTicket} is the ledger's, which outlives the closing. */
    record Story(
            String saleId,
            String buyerId,
            @Nullable JsonNode ticket,
            @Nullable ListedTicket storedTicket,
            JsonNode orders,
            List<String> lists,
            List<Block> blocks,
            List<UsedLimits.UsedLimit> limits,
            List<SellOuts.SellOut> sellOuts,
            List<Change> timeline) {}

    /** {@code until} is null for one that lasts until a list is changed. */
    record Block(Kind kind, @Nullable String list, @Nullable Instant until) {}

    enum Kind {
        BLOCKED_LIST,
        NOT_IN_AUDIENCE,
        RATE_LIMIT
    }

    /** The gateway moves the buyer's id from the path into the query, and adds its own block. */
    @GetMapping("/admin/v1/sales/{id}/buyers")
    Story story(
            @PathVariable String id,
            @RequestParam String buyerId,
            @RequestParam(required = false) @Nullable Instant blockedUntil) {
        SaleView view = sales.view(id);
        Sale sale = view.sale();
        Optional<TicketChange> stored = tickets.of(id, buyerId);
        List<Block> blocks = new ArrayList<>();
        if (lists.has(ListProgress.BLOCKED, buyerId)) {
            blocks.add(new Block(Kind.BLOCKED_LIST, ListProgress.BLOCKED, null));
        }
        if (sale.terms().audience() != null
                && !isInAudience(sale.terms().audience(), sale.terms().test(), buyerId)) {
            blocks.add(new Block(Kind.NOT_IN_AUDIENCE, sale.terms().audience(), null));
        }
        if (blockedUntil != null) {
            blocks.add(new Block(Kind.RATE_LIMIT, null, blockedUntil));
        }
        ListQuery wholePage = new ListQuery(Map.of("limit", List.of(Integer.toString(Limits.PAGE_SIZE))));
        return new Story(
                id,
                buyerId,
                sale.hasLine() ? ticket(id, buyerId) : null,
                stored.map(ticket -> lines.of(id).show(ticket)).orElse(null),
                orders.ofBuyer(id, InternalHeaders.encodeBuyer(buyerId)),
                lists.listsWith(buyerId),
                blocks,
                limits.of(view, buyerId, stored),
                sellOuts.latest(id),
                changes.timeline("sale", id, wholePage).items());
    }

    private boolean isInAudience(String list, boolean testSale, String buyerId) {
        return lists.has(list, buyerId) || (testSale && lists.has(ListProgress.ofTestRedeemers(list), buyerId));
    }

    /** Without its token, which is the buyer's alone. */
    private @Nullable JsonNode ticket(String saleId, String buyerId) {
        Call read = Call.ofBuyer(saleId, new VerifiedBuyer(buyerId, BuyerRisk.GOOD, false, null), new byte[0]);
        CallAnswer ticket = redis.tickets(List.of(read)).get(0);
        if (!ticket.succeeded() && ticket.status() != Code.NOT_FOUND.status()) {
            throw Code.UNAVAILABLE.exception(
                    "A service that this needs cannot answer now. Send the same request again.");
        }
        return ticket.succeeded() ? Json.read(ticket.body(), ObjectNode.class).putNull("token") : null;
    }
}
