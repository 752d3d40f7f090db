package io.seckill.system.deployment;

import com.sun.net.httpserver.HttpServer;
import io.opentelemetry.proto.trace.v1.ResourceSpans;
import io.opentelemetry.proto.trace.v1.Span;
import io.opentelemetry.proto.trace.v1.TracesData;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;

/** Takes spans over OTLP/HTTP. */
final class Collector implements AutoCloseable {
    record Seen(String service, Span span) {}

    private final Queue<Seen> spans = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    Collector() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/traces", exchange -> {
            for (ResourceSpans batch :
                    TracesData.parseFrom(exchange.getRequestBody()).getResourceSpansList()) {
                String service = batch.getResource().getAttributesList().stream()
                        .filter(attribute -> attribute.getKey().equals("service.name"))
                        .map(attribute -> attribute.getValue().getStringValue())
                        .collect(Collectors.joining());
                batch.getScopeSpansList()
                        .forEach(scope -> scope.getSpansList().forEach(span -> spans.add(new Seen(service, span))));
            }
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/traces";
    }

    /** In the order that they began. */
    List<Seen> of(String traceId) {
        return spans.stream()
                .filter(seen -> HexFormat.of()
                        .formatHex(seen.span().getTraceId().toByteArray())
                        .equals(traceId))
                .sorted(Comparator.comparing(seen -> seen.span().getStartTimeUnixNano()))
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
