package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.channel.ChannelOption;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.common.wire.request.InternalHeaders;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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
    private final RetriedTask task = new RetriedTask("Reporting answers for the stats");
    private final AnswerCounts counts = new AnswerCounts();
    private final Function<String, Map<Code, Counter>> counters;
    private final Balancer balancer;
    private final WebClient http;

    RefusalCounter(Balancer balancer, InternalSecret secret, MeterRegistry meters) {
        this.counters = new WarmUpSales(secret)
                .choose(counters(meters), counters(new PrometheusMeterRegistry(PrometheusConfig.DEFAULT)));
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
        requireNonNull(counters.apply(saleId).get(refusal.code())).increment();
        counts.add(saleId, refusal.code().name());
    }

    private static Map<Code, Counter> counters(MeterRegistry meters) {
        Map<Code, Counter> counters = new EnumMap<>(Code.class);
        for (Code code : Code.values()) {
            counters.put(code, meters.counter("seckill.gateway.refusals", "code", code.name()));
        }
        return counters;
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        task.attempt(() -> counts.report(this::send));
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
