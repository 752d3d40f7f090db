package io.seckill.common.plumbing.servlet;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.request.InternalHeaders;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.filter.OncePerRequestFilter;

final class SecretFilter extends OncePerRequestFilter {
    private final InternalSecret secret;

    SecretFilter(InternalSecret secret) {
        this.secret = secret;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (secret.admits(request.getRequestURI(), request.getHeader(InternalHeaders.SECRET))) {
            chain.doFilter(request, response);
        } else {
            ProblemAdvice.write(InternalSecret.REFUSAL, response);
        }
    }
}
