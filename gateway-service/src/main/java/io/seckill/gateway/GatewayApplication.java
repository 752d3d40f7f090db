package io.seckill.gateway;

import io.seckill.common.plumbing.reactive.ReactiveService;
import io.seckill.common.plumbing.redis.RedisTime;
import io.seckill.common.plumbing.time.AgreedClock;
import io.seckill.common.plumbing.time.OtherClocks;
import io.seckill.common.warmup.WarmUp;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.gateway.upstream.ServiceClient;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import({ReactiveService.class, WarmUp.class, WarmUpStatus.class, WarmUpSales.class})
public class GatewayApplication {
    public static void main(String[] args) {
        SpringApplication.run(GatewayApplication.class, args);
    }

    /** A gateway decides nothing for good by the time, and serves what it can while all else is away. */
    @Bean
    AgreedClock clock() {
        return new AgreedClock(false);
    }

    @Bean
    OtherClocks otherClocks(RedisTime redis, ServiceClient services) {
        return new OtherClocks("gateway", OtherClocks.REDIS, redis, services::clocks);
    }
}
