package io.seckill.engine;

import io.seckill.common.feign.FeignCalls;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.internal.InternalSecret;
import io.seckill.common.kafka.Backlog;
import io.seckill.common.kafka.TopicCreation;
import io.seckill.common.metrics.Presence;
import io.seckill.common.reactive.Answers;
import io.seckill.common.reactive.ProblemHandler;
import io.seckill.common.redis.RedisConnection;
import io.seckill.common.trace.Traces;
import io.seckill.common.warmup.WarmUp;
import io.seckill.common.warmup.WarmUpSales;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.web.server.WebFilter;

@SpringBootApplication(proxyBeanMethods = false)
@EnableFeignClients
@EnableScheduling
@Import({
    InternalSecret.class,
    Presence.class,
    Traces.class,
    ProblemHandler.class,
    RedisConnection.class,
    FeignCalls.class,
    TopicCreation.class,
    Backlog.class,
    WarmUp.class,
    WarmUpSales.class
})
public class SeckillApplication {
    public static void main(String[] args) {
        SpringApplication.run(SeckillApplication.class, args);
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
