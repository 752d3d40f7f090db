package io.seckill.common.plumbing.servlet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.request.InternalHeaders;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Admits only services. A route reads who made the request from the attribute {@code operator}, as it is written. */
final class SecretFilter extends OncePerRequestFilter {
    private final InternalSecret secret;

    SecretFilter(InternalSecret secret) {
        this.secret = secret;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (secret.admits(request.getRequestURI(), request.getHeader(InternalHeaders.SECRET))) {
            String operator = request.getHeader(InternalHeaders.OPERATOR);
            if (operator != null) {
                request.setAttribute("operator", URLDecoder.decode(operator, UTF_8));
            }
            chain.doFilter(request, response);
        } else {
            ProblemAdvice.write(InternalSecret.REFUSAL, response);
        }
    }
}
