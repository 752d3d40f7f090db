package io.seckill.common.feign;

import com.fasterxml.jackson.databind.ObjectMapper;
import feign.Client;
import feign.RequestInterceptor;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.internal.Copies;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.internal.InternalSecret;
import org.springframework.boot.autoconfigure.http.HttpMessageConverters;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.converter.json.MappingJackson2HttpMessageConverter;

/** Gives every Feign client the internal secret, a time limit and circuit breakers. */
@Configuration(proxyBeanMethods = false)
public class FeignCalls {
    @Bean
    Client feignClient(Environment settings, CircuitBreakerRegistry breakers) {
        return new BalancedClient(service -> Copies.of(service, settings, breakers));
    }

    @Bean
    RequestInterceptor internalSecretInterceptor(InternalSecret secret) {
        return request -> request.header(InternalHeaders.SECRET, secret.value());
    }

    /** Feign needs these, and a WebFlux service has none of its own. */
    @Bean
    HttpMessageConverters httpMessageConverters(ObjectMapper mapper) {
        return new HttpMessageConverters(new MappingJackson2HttpMessageConverter(mapper));
    }
}
