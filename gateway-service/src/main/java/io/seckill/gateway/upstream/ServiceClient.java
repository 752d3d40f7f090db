package io.seckill.gateway.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.channel.ChannelOption;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.common.wire.report.LimitedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.sale.Lease;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import tools.jackson.databind.node.ObjectNode;

/** The calls that the gateway makes for itself. It has its own connections, so purchases cannot crowd it out. */
@Component
public class ServiceClient {
    private static final int IN_FLIGHT = 100;
    private static final Problem FULL =
            Code.UNAVAILABLE.problem("Too many different sales are being looked up at once. Ask again.");

    private final Balancer balancer;
    private final HttpClient http;

    /** Anyone may ask for a page, so pages are kept from using the leases' share. */
    private final Cap pages = new Cap(IN_FLIGHT, FULL);

    private final Cap draws = new Cap(IN_FLIGHT, FULL);
    private final Cap unpaid = new Cap(IN_FLIGHT, FULL);
    private final Cap challenges = new Cap(IN_FLIGHT, FULL);
    private final Cap leases = new Cap(IN_FLIGHT, FULL);

    ServiceClient(Balancer balancer, InternalSecret secret) {
        this.balancer = balancer;
        ConnectionProvider pool = ConnectionProvider.builder("seckill-reads")
                .maxConnections(5 * IN_FLIGHT)
                .maxIdleTime(Duration.ofSeconds(20))
                .build();
        this.http = HttpClient.create(pool)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 1_000)
                .responseTimeout(Duration.ofSeconds(5))
                .headers(headers -> headers.set(InternalHeaders.SECRET, secret.value())
                        .set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE));
    }

    /** The answer, whatever its status. */
    public Mono<CallAnswer> page(String pathAndQuery) {
        return get(Upstream.SECKILL, pathAndQuery, pages);
    }

    /** The same for a raffle's draw, which stock-service keeps. */
    public Mono<CallAnswer> draw(String path) {
        return get(Upstream.STOCK, path, draws);
    }

    /** The same for the deadlines of a sale's unpaid orders. */
    public Mono<CallAnswer> unpaid(String path) {
        return get(Upstream.ORDER, path, unpaid);
    }

    /** The same for the terms of a sale's challenges. */
    public Mono<CallAnswer> challengeTerms(String saleId) {
        return get(Upstream.SECKILL, "/internal/v1/sales/" + saleId + "/challenge-terms", challenges);
    }

    /** On purchases. Empty for an unknown sale. */
    public Mono<Lease> lease(String saleId, String cursor) {
        return leaseAt("/internal/v1/sales/" + saleId + "/lease", cursor);
    }

    /** The same on joins. */
    public Mono<Lease> lineLease(String saleId, String cursor) {
        return leaseAt("/internal/v1/sales/" + saleId + "/line-lease", cursor);
    }

    private Mono<Lease> leaseAt(String path, String cursor) {
        return get(Upstream.SECKILL, path + "?cursor=" + URLEncoder.encode(cursor, UTF_8), leases)
                .filter(answer -> answer.status() != HttpStatus.NOT_FOUND.value())
                .map(answer -> read(answer, Lease.class));
    }

    public Mono<WarmUpLoad.NextStart> nextStart() {
        return get(Upstream.SECKILL, "/internal/v1/next-start", pages)
                .map(answer -> read(answer, WarmUpLoad.NextStart.class));
    }

    public Mono<List<String>> paymentProviders() {
        return get(Upstream.ORDER, "/internal/v1/payment-providers", pages)
                .map(answer -> List.of(read(answer, String[].class)));
    }

    /** stock-service's clocks. It blocks. */
    public Map<String, Long> clocks(long at) {
        CallAnswer answer =
                get(Upstream.STOCK, "/internal/v1/clocks?at=" + at, leases).block();
        return read(requireNonNull(answer), ObjectNode.class)
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, lead -> lead.getValue().asLong()));
    }

    Mono<Void> report(List<AnswerReport> reports) {
        return post("/internal/v1/answers", reports);
    }

    Mono<Void> reportLimited(List<LimitedBuyer> buyers) {
        return post("/internal/v1/limited-buyers", buyers);
    }

    public Mono<Void> report(ReportedChange change) {
        return post("/internal/v1/changes", change);
    }

    private Mono<Void> post(String path, Object body) {
        return balancer.post(Upstream.STOCK, http, path, body)
                .filter(answer -> answer.status() != HttpStatus.NO_CONTENT.value())
                .flatMap(answer -> Mono.error(Code.UNAVAILABLE.exception(
                        "stock-service answered " + HttpStatusCode.valueOf(answer.status()))));
    }

    private Mono<CallAnswer> get(Upstream service, String pathAndQuery, Cap cap) {
        return cap.around(Mono.defer(() -> balancer.exchange(service, http.get(), pathAndQuery)));
    }

    private static <T> T read(CallAnswer answer, Class<T> type) {
        if (!answer.succeeded()) {
            throw Code.UNAVAILABLE.exception(
                    "A service answered " + answer.status() + " for a " + type.getSimpleName());
        }
        return Json.read(answer.body(), type);
    }
}
