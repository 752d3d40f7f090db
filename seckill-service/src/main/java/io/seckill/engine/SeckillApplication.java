package io.seckill.engine;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.kafka.ClientRenewal;
import io.seckill.common.plumbing.kafka.RangeReader;
import io.seckill.common.plumbing.kafka.RecordTimes;
import io.seckill.common.plumbing.kafka.TopicCreation;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.reactive.ReactiveService;
import io.seckill.common.plumbing.redis.RedisTime;
import io.seckill.common.plumbing.time.AgreedClock;
import io.seckill.common.plumbing.time.OtherClocks;
import io.seckill.common.warmup.WarmUp;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.request.InternalHeaders;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.server.WebFilter;

@SpringBootApplication(proxyBeanMethods = false)
@EnableFeignClients(clients = StockClient.class)
@Import({
    ReactiveService.class,
    FeignCalls.class,
    TopicCreation.class,
    Backlog.class,
    RangeReader.class,
    RecordTimes.class,
    ClientRenewal.class,
    WarmUp.class,
    WarmUpStatus.class,
    WarmUpSales.class
})
public class SeckillApplication {
    public static void main(String[] args) {
        SpringApplication.run(SeckillApplication.class, args);
    }

    @Bean
    AgreedClock clock() {
        return new AgreedClock(true);
    }

    @Bean
    OtherClocks otherClocks(RedisTime redis, StockClient stock) {
        return new OtherClocks("seckill", OtherClocks.REDIS, redis, stock::clocks);
    }

    @Bean
    WebFilter secretFilter(InternalSecret secret) {
        return (exchange, chain) -> {
            ServerHttpRequest request = exchange.getRequest();
            return secret.admits(request.getPath().value(), request.getHeaders().getFirst(InternalHeaders.SECRET))
                    ? chain.filter(exchange)
                    : Answers.problem(exchange.getResponse(), InternalSecret.REFUSAL);
        };
    }
}
