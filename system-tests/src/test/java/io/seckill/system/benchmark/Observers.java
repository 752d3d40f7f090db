package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Stands in for the collector and for Prometheus, so that the services pay for being watched. */
final class Observers implements AutoCloseable {
    private final ScheduledExecutorService scraper = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong spanBytes = new AtomicLong();
    private final AtomicLong scrapes = new AtomicLong();
    private final HttpServer collector;

    Observers() throws IOException {
        collector = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        collector.createContext("/", exchange -> {
            spanBytes.addAndGet(exchange.getRequestBody().readAllBytes().length);
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        collector.start();
    }

    String tracesUrl() {
        return "http://127.0.0.1:" + collector.getAddress().getPort() + "/v1/traces";
    }

    /** As often as the chart's PodMonitor. */
    void scrape(Stack stack) {
        var unused = scraper.scheduleAtFixedRate(
                () -> Stream.of("GATEWAY", "SECKILL", "STOCK", "ORDER")
                        .forEach(service -> scrapes.addAndGet((long) stack.counter(service, "seckill_running"))),
                0,
                10,
                TimeUnit.SECONDS);
    }

    void finish() {
        scraper.shutdownNow();
        System.out.printf("%d scrapes, %d KB of spans%n", scrapes.get(), spanBytes.get() / 1024);
        assertThat(List.of(scrapes.get(), spanBytes.get())).doesNotContain(0L);
    }

    @Override
    public void close() {
        scraper.shutdownNow();
        collector.stop(0);
    }
}
