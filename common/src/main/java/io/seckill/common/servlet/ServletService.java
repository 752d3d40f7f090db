package io.seckill.common.servlet;

import io.seckill.common.feign.FeignCalls;
import io.seckill.common.internal.InternalSecret;
import io.seckill.common.metrics.Presence;
import io.seckill.common.trace.Traces;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** What stock-service and order-service share as Spring MVC applications. */
@Configuration(proxyBeanMethods = false)
@Import({InternalSecret.class, Presence.class, Traces.class, SecretFilter.class, ProblemAdvice.class, FeignCalls.class})
@EnableScheduling
public class ServletService {}
