package io.seckill.gateway;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.metrics.RunningGauge;
import io.seckill.common.plumbing.reactive.ProblemHandler;
import io.seckill.common.plumbing.redis.RedisConnection;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.WarmUp;
import io.seckill.common.warmup.WarmUpSales;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
@Import({
    InternalSecret.class,
    RunningGauge.class,
    Traces.class,
    ProblemHandler.class,
    RedisConnection.class,
    WarmUp.class,
    WarmUpSales.class
})
public class GatewayApplication {
    public static void main(String[] args) {
        SpringApplication.run(GatewayApplication.class, args);
    }
}
