package io.seckill.gateway.upstream;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.request.InternalHeaders;
import java.util.Collections;
import java.util.List;
import org.springframework.cloud.gateway.config.HttpClientProperties;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** Sends batches. It has the routes' own client, with their pool and time limits. */
@Component
class BatchClient {
    private final Balancer balancer;
    private final HttpClient http;

    BatchClient(Balancer balancer, HttpClient routes, HttpClientProperties timeLimits, InternalSecret secret) {
        this.balancer = balancer;
        this.http = routes.responseTimeout(timeLimits.getResponseTimeout())
                .headers(headers -> headers.set(InternalHeaders.SECRET, secret.value())
                        .set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE));
    }

    /** A refusal of the whole batch is the answer to each of its calls. Only a call that goes alone may be kept waiting. */
    Mono<List<CallAnswer>> send(BatchRoute route, List<Call> calls, boolean alone) {
        return balancer.post(route.service, http, alone ? route.path + "?alone=true" : route.path, calls)
                .map(answer -> answer.succeeded()
                        ? List.of(Json.read(answer.body(), CallAnswer[].class))
                        : Collections.nCopies(calls.size(), answer));
    }
}
