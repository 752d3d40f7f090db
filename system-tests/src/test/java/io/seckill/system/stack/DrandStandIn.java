package io.seckill.system.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A relay of drand that gives the same signature for any round. */
public final class DrandStandIn implements AutoCloseable {
    private static final int PORT = Launcher.freePorts(ShopSite.PORT + 20);
    static final String URL = "http://127.0.0.1:" + PORT;

    public final List<String> asked = new CopyOnWriteArrayList<>();
    public volatile String signature;
    public volatile long latestRound = 1;
    private final HttpServer server;

    public DrandStandIn(String signature) throws IOException {
        this.signature = signature;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
        server.createContext("/", exchange -> {
            byte[] body = "{\"round\": %d, \"randomness\": \"00\", \"signature\": \"%s\"}"
                    .formatted(latestRound, this.signature)
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
            asked.add(exchange.getRequestURI().getPath());
        });
        server.start();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
