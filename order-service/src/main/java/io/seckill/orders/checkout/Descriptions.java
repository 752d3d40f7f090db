package io.seckill.orders.checkout;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.orders.order.Order;
import io.seckill.orders.sale.SalePages;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

/** What a provider's page and the buyer's statement call an order: its item's name, or the SKU while that is not known. */
@Component
class Descriptions {
    /** So that it fits WeChat Pay's 127 bytes. */
    private static final int MOST_CHARS = 36;

    /** It remembers a failure too, so that no checkout waits for a service that is away. */
    private final LoadingCache<String, List<SeckillClient.SalePage.Item>> items;

    Descriptions(SalePages sales) {
        items = Caffeine.newBuilder()
                .maximumSize(1_000)
                .expireAfterWrite(Duration.ofSeconds(30))
                .build(saleId -> {
                    try {
                        return sales.find(saleId)
                                .map(SeckillClient.SalePage::items)
                                .orElse(List.of());
                    } catch (ProblemException away) {
                        return List.of();
                    }
                });
    }

    /** Without emoji, which WeChat Pay refuses. */
    String of(Order order) {
        String name = items.get(order.saleId()).stream()
                .filter(item -> item.sku().equals(order.sku()))
                .map(item -> item.name()
                        .replaceAll("[\\p{Cntrl}\\x{10000}-\\x{10FFFF}]", " ")
                        .strip())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(order.sku());
        return name.substring(0, Math.min(name.length(), MOST_CHARS)) + " × " + order.quantity();
    }
}
