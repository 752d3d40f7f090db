package io.seckill.orders.sale;

import com.github.benmanes.caffeine.cache.CacheLoader;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import feign.FeignException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Ids;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What is read here is fixed once a sale has orders, so a page that is known is used while seckill-service is away. */
@Component
public class SalePages {
    public record Item(String sku, String name) {}

    /** With no {@code countries} it ships to all. */
    public record Sale(List<Item> items, @Nullable List<String> countries) {}

    private final LoadingCache<String, Optional<Sale>> known;

    SalePages(SalePageClient seckill) {
        known = Caffeine.newBuilder()
                .maximumSize(1_000)
                .refreshAfterWrite(Duration.ofSeconds(30))
                .expireAfterAccess(Duration.ofHours(1))
                .build(new CacheLoader<>() {
                    @Override
                    public Optional<Sale> load(String saleId) {
                        return seckill.page(saleId);
                    }

                    @Override
                    public Optional<Sale> reload(String saleId, Optional<Sale> old) {
                        try {
                            return load(saleId);
                        } catch (FeignException away) {
                            return old;
                        }
                    }
                });
    }

    /** Throws a 503 if that cannot be told now. */
    public Optional<Sale> find(String saleId) {
        try {
            Optional<Sale> sale = Ids.isName(saleId) ? known.get(saleId) : Optional.empty();
            if (sale.isEmpty()) {
                // It may be created at any moment.
                known.invalidate(saleId);
            }
            return sale;
        } catch (FeignException away) {
            throw Code.UNAVAILABLE.exception("seckill-service cannot show the sale now. Send the same request again.");
        }
    }
}
