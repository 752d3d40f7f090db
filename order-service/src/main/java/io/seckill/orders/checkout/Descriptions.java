package io.seckill.orders.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.rate.OrderLine;
import io.seckill.orders.order.Order;
import io.seckill.orders.sale.SalePages;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** What a provider's page and the buyer's statement call an order: its item's name, or the SKU while that is not known. */
@Component
class Descriptions {
    /** WeChat Pay's limit, which a name of so many characters and a quantity always keep. */
    private static final int MOST_BYTES = 127;

    private static final int MOST_NAME_CHARS = 36;

    /** The column's. */
    private static final int MOST_CHARS = 100;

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

    /** With the order's lines, if they fit. */
    String of(Order order) {
        String name = items.get(order.saleId()).stream()
                .filter(item -> item.sku().equals(order.sku()))
                .map(item -> plain(item.name()))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(order.sku());
        String shortName = name.substring(0, Math.min(name.length(), MOST_NAME_CHARS));
        List<OrderLine> lines = order.readLines();
        if (lines != null) {
            String whole = lines.stream()
                    .map(line -> plain(line.name()) + " × " + line.quantity())
                    .collect(Collectors.joining(", ", shortName + ": ", ""));
            if (whole.length() <= MOST_CHARS && whole.getBytes(UTF_8).length <= MOST_BYTES) {
                return whole;
            }
        }
        return shortName + " × " + order.quantity();
    }

    /** Without emoji, which WeChat Pay refuses. */
    private static String plain(String text) {
        return text.replaceAll("[\\p{Cntrl}\\x{10000}-\\x{10FFFF}]", " ").strip();
    }
}
