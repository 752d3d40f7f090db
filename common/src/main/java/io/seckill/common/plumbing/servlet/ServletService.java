package io.seckill.common.plumbing.servlet;

import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.metrics.RunningGauge;
import io.seckill.common.plumbing.sql.DatabaseWrites;
import io.seckill.common.plumbing.sql.MyBatisSettings;
import io.seckill.common.plumbing.sql.MySqlFailover;
import io.seckill.common.plumbing.sql.MySqlTime;
import io.seckill.common.plumbing.startup.RetentionPeriod;
import io.seckill.common.plumbing.time.AgreedClock;
import io.seckill.common.plumbing.time.ClockComparison;
import io.seckill.common.plumbing.trace.Traces;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** What stock-service and order-service share as Spring MVC applications. */
@Configuration(proxyBeanMethods = false)
@Import({
    InternalSecret.class,
    RunningGauge.class,
    Traces.class,
    SecretFilter.class,
    ProblemAdvice.class,
    FeignCalls.class,
    MyBatisSettings.class,
    MySqlFailover.class,
    DatabaseWrites.class,
    Jobs.class,
    LongPoll.class,
    ClockComparison.class,
    MySqlTime.class,
    RetentionPeriod.class
})
@EnableScheduling
public class ServletService {
    @Bean
    AgreedClock clock() {
        return new AgreedClock(true);
    }
}
