package io.seckill.common.plumbing.reactive;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.metrics.RunningGauge;
import io.seckill.common.plumbing.redis.RedisConnection;
import io.seckill.common.plumbing.redis.RedisTime;
import io.seckill.common.plumbing.time.ClockComparison;
import io.seckill.common.plumbing.trace.Traces;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** What the gateway and seckill-service share as WebFlux applications. */
@Configuration(proxyBeanMethods = false)
@Import({
    InternalSecret.class,
    RunningGauge.class,
    Traces.class,
    ProblemHandler.class,
    RedisConnection.class,
    RedisTime.class,
    ClockComparison.class
})
@EnableScheduling
public class ReactiveService {}
