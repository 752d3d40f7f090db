package io.seckill.gateway.page;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.reactive.Answers;
import java.io.IOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The OpenAPI file. */
@Component
public class ApiDocs {
    private final byte[] file;

    ApiDocs() throws IOException {
        this.file = new ClassPathResource("openapi.yaml").getContentAsByteArray();
    }

    /** A browser would download YAML instead of showing it, so it is told that this is plain text. */
    public Mono<Void> serve(ServerHttpRequest request, ServerHttpResponse response) {
        boolean browser = requireNonNullElse(request.getHeaders().getFirst(HttpHeaders.ACCEPT), "")
                .contains("text/html");
        response.getHeaders().set(HttpHeaders.CONTENT_TYPE, browser ? "text/plain; charset=utf-8" : "application/yaml");
        response.getHeaders().set(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        return Answers.write(response, HttpStatus.OK.value(), file);
    }
}
