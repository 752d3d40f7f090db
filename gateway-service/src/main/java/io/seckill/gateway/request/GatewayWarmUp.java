package io.seckill.gateway.request;

import static java.util.Objects.requireNonNull;

import io.seckill.common.warmup.SelfClient;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.gateway.auth.WarmUpTokens;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.ServiceClient;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;

/** Sends this gateway purchases and joins in the warm-up's sales, which go on to seckill-service as real ones do. */
@Component
record GatewayWarmUp(SelfClient self, WarmUpSales sales, WarmUpTokens tokens, Shield shield, ServiceClient seckill)
        implements WarmUpLoad {

    @Override
    public void round() {
        buy(sales.open(), 2, 50);
        buy(sales.open(), 48, 2);
        buy(sales.soldOut(), 16, 10);
        join();
    }

    /** Each buyer asks about one and a half times. */
    private void buy(String saleId, int connections, int times) {
        List<String> crowd = tokens.create(saleId, connections * times);
        self.send(connections, times, () -> {
            int buyer = ThreadLocalRandom.current().nextInt(crowd.size());
            return SelfClient.request(
                    "POST",
                    "/api/v1/sales/" + saleId + "/purchases",
                    "Authorization: Bearer " + crowd.get(buyer) + "\r\nIdempotency-Key: key\r\n",
                    buyer % 3 == 0 ? "{\"sku\":\"" + WarmUpSales.SKU + "\"}" : "");
        });
    }

    /** With the other calls of a visitor's page. */
    private void join() {
        List<String> crowd = tokens.create(sales.line(), 32);
        for (String call : List.of("GET /purchases?limit=1000", "GET /challenge", "POST /queue", "GET /queue")) {
            String[] words = call.split(" ", -1);
            Iterator<String> next = crowd.iterator();
            self.send(
                    8,
                    crowd.size() / 8,
                    () -> SelfClient.request(
                            words[0],
                            "/api/v1/sales/" + sales.line() + words[1],
                            "Authorization: Bearer " + next.next() + "\r\n",
                            words[0].equals("POST") ? "{\"sku\":\"" + WarmUpSales.SKU + "\"}" : ""));
        }
    }

    /** Most of a round is waiting, and it warms seckill-service up too. */
    @Override
    public double restPerWork() {
        return 0.1;
    }

    @Override
    public long realWork() {
        return shield.checked();
    }

    @Override
    public NextStart nextStart() {
        return requireNonNull(seckill.nextStart().block());
    }
}
