package io.seckill.common.plumbing.call;

import feign.Client;
import feign.FeignException;
import feign.Request;
import feign.RequestInterceptor;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.wire.request.InternalHeaders;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Gives every Feign client the internal secret, a time limit and circuit breakers. */
@Configuration(proxyBeanMethods = false)
public class FeignCalls {
    @Bean
    Client feignClient(Environment settings, CircuitBreakerRegistry breakers) {
        return new BalancedClient(service -> Copies.of(service, settings, breakers));
    }

    /** For a call that is known to take long, to be passed as its last argument. */
    public static Request.Options patiently() {
        return new Request.Options(Duration.ofSeconds(1), Duration.ofSeconds(60), false);
    }

    /** Empty if the service itself says that there is no such thing. */
    public static <T> Optional<T> ifFound(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (FeignException.NotFound unknown) {
            return Optional.empty();
        }
    }

    @Bean
    Request.Options feignTimeLimits() {
        return BalancedClient.TIME_LIMITS;
    }

    @Bean
    RequestInterceptor internalSecretInterceptor(InternalSecret secret) {
        return request -> request.header(InternalHeaders.SECRET, secret.value());
    }
}
