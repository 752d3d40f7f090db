package io.seckill.orders.ticket;

import io.seckill.common.wire.report.Losers;
import io.seckill.common.wire.request.Ids;
import io.seckill.orders.erasure.Erasures;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.EventType;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record LoserController(TicketEvents events, Erasures erasures, Feed feed, TransactionTemplate transaction) {
    /** It answers once Kafka has the events, since stock-service does not send them again after a restore. There is at least one ticket. */
    @PostMapping("/internal/v1/sales/{saleId}/losers")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void announce(@PathVariable String saleId, @RequestBody Losers losers) {
        List<TicketEvents.News> lost = losers.tickets().stream()
                .map(ticket -> new TicketEvents.News(
                        Ids.orderId(saleId, ticket.orderHash()), EventType.LOST, ticket.buyerId(), null))
                .toList();
        transaction.executeWithoutResult(status -> {
            events.announce(lost);
            erasures.repeatFor(lost.stream().map(TicketEvents.News::buyerId).toList(), losers.saleCreatedAt());
        });
        feed.publish();
    }
}
