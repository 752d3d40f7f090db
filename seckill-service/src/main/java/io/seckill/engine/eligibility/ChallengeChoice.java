package io.seckill.engine.eligibility;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.engine.redis.RedisStore;
import java.time.Clock;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class ChallengeChoice {
    @Bean
    Challenges challenges(Environment settings, CircuitBreakerRegistry breakers, RedisStore redis, Clock clock) {
        return settings.getProperty("seckill.captcha.verify-url", "").isEmpty()
                ? new ProofOfWork(
                        settings.getProperty("seckill.challenge.max-number", Long.class, 200_000L),
                        Duration.ofMinutes(10),
                        clock)
                : new Captcha(settings, breakers.circuitBreaker("captcha"), redis);
    }
}
