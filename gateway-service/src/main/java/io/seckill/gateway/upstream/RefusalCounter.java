package io.seckill.gateway.upstream;

import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.ChannelOption;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.common.wire.request.InternalHeaders;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** Counts the purchases that this gateway answers by itself: for Prometheus, and sale by sale for the stats. */
@Component
public class RefusalCounter {
    private final AnswerCounts real;
    private final Function<String, AnswerCounts> counts;
    private final Balancer balancer;
    private final WebClient http;

    RefusalCounter(Balancer balancer, InternalSecret secret, MeterRegistry meters) {
        this.real = countsIn(meters);
        this.counts = new WarmUpSales(secret).metered(real, RefusalCounter::countsIn);
        this.balancer = balancer;
        HttpClient client = HttpClient.newConnection()
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 1_000)
                .responseTimeout(Duration.ofSeconds(5));
        this.http = WebClient.builder()
                .clientConnector(new ReactorClientHttpConnector(client))
                .defaultHeader(InternalHeaders.SECRET, secret.value())
                .build();
    }

    public void count(String saleId, Problem refusal) {
        counts.apply(saleId).add(saleId, refusal.code().name());
    }

    private static AnswerCounts countsIn(MeterRegistry meters) {
        return new AnswerCounts(meters, "seckill.gateway.refusals", "code");
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        real.report(this::send);
    }

    void send(List<AnswerReport> reports) {
        HttpStatusCode status = balancer.call(
                        Upstream.STOCK,
                        baseUrl -> http.post()
                                .uri(baseUrl + "/internal/v1/answers")
                                .contentType(MediaType.APPLICATION_JSON)
                                .bodyValue(Json.bytes(reports))
                                .exchangeToMono(answer -> Mono.just(answer.statusCode())))
                .block();
        if (status != HttpStatus.NO_CONTENT) {
            throw Code.UNAVAILABLE.exception("stock-service answered " + status);
        }
    }
}
