package io.seckill.common.servlet;

import io.seckill.common.internal.InternalSecret;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** What stock-service and order-service share as Spring MVC applications. */
@Configuration(proxyBeanMethods = false)
@Import({InternalSecret.class, SecretFilter.class, ProblemAdvice.class})
public class ServletService {}
