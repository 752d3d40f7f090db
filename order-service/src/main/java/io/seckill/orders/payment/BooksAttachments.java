package io.seckill.orders.payment;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.orders.feed.Attachments;
import io.seckill.orders.order.EventType;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Refunds, disputes and movements go to Kafka with each change to them. A recovery works the payments' figures out from them. */
@Configuration(proxyBeanMethods = false)
class BooksAttachments {
    @Bean
    Attachments refundAttachments(RefundMapper rows) {
        return new Rows<>("refund", Refund.class, rows::ofOrders, refund -> refund.orderId, refund -> {
            rows.deleteIfOlder(refund);
            rows.insertUnlessKnown(List.of(refund));
        });
    }

    @Bean
    Attachments disputeAttachments(BooksMapper rows) {
        return new Rows<>("dispute", Dispute.class, rows::disputesOf, Dispute::orderId, rows::storeIfNewer);
    }

    @Bean
    Attachments movementAttachments(BooksMapper rows) {
        return new Rows<>(
                "movement",
                Movement.class,
                rows::movementsOf,
                Movement::orderId,
                moved -> rows.insertUnlessKnown(List.of(moved)));
    }

    private record Rows<T>(
            String kind,
            Class<T> type,
            Function<Literal, List<T>> ofOrders,
            Function<T, String> orderId,
            Consumer<T> store)
            implements Attachments {
        @Override
        public boolean goWith(EventType event) {
            return switch (event) {
                case PARTLY_REFUNDED, REFUNDED, REFUND_FAILED, DISPUTED, PAID_BACK, REFUND_CHANGED -> true;
                default -> false;
            };
        }

        @Override
        public List<Attachments.Row> of(Collection<String> orderIds) {
            return ofOrders.apply(Literal.list(orderIds)).stream()
                    .map(row -> new Attachments.Row(kind, orderId.apply(row), Json.text(row)))
                    .toList();
        }

        @Override
        public void takeBack(Attachments.Row row) {
            store.accept(Json.read(row.json(), type));
        }
    }
}
