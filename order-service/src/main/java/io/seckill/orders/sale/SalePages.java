package io.seckill.orders.sale;

import com.github.benmanes.caffeine.cache.CacheLoader;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import feign.FeignException;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.client.SeckillClient.SalePage;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** What is read here is fixed once a sale has orders, so a page that is known is used while seckill-service is away. */
@Component
public class SalePages {
    private final LoadingCache<String, Optional<SalePage>> known;

    SalePages(SeckillClient seckill) {
        known = Caffeine.newBuilder()
                .maximumSize(1_000)
                .refreshAfterWrite(Duration.ofSeconds(30))
                .expireAfterAccess(Duration.ofHours(1))
                .build(new CacheLoader<>() {
                    @Override
                    public Optional<SalePage> load(String saleId) {
                        return FeignCalls.ifFound(() -> seckill.page(saleId));
                    }

                    @Override
                    public Optional<SalePage> reload(String saleId, Optional<SalePage> old) {
                        try {
                            return load(saleId);
                        } catch (FeignException | ProblemException away) {
                            return old;
                        }
                    }
                });
    }

    /** Whether {@link #find} would answer without waiting for seckill-service. */
    public boolean isKnown(String saleId) {
        return known.policy().getIfPresentQuietly(saleId) != null;
    }

    /** Throws a 503 if that cannot be told now. */
    public Optional<SalePage> find(String saleId) {
        try {
            Optional<SalePage> sale = Ids.isName(saleId) ? known.get(saleId) : Optional.empty();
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
