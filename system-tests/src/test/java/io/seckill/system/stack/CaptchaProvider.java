package io.seckill.system.stack;

import static io.seckill.system.stack.ShopSite.answer;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A provider in the manner of Turnstile: a script, a widget in a frame of its own origin, and {@code siteverify}. */
public final class CaptchaProvider implements AutoCloseable {
    private static final int PORT = ShopSite.PORT + 1;
    static final String URL = "http://127.0.0.1:" + PORT;

    private static final String SITE_KEY = "the-site-key";
    private static final String SECRET = "the-providers-secret";

    /** What makes seckill-service use it. */
    public static final Map<String, String> SETTINGS = Map.of(
            "SECKILL_CAPTCHA_VERIFY_URL",
            URL + "/siteverify",
            "SECKILL_CAPTCHA_SITE_KEY",
            SITE_KEY,
            "SECKILL_CAPTCHA_SECRET",
            SECRET,
            "SECKILL_CAPTCHA_TIMEOUT_MILLIS",
            "30000");

    private static final String SCRIPT = """
            const source = new URL(document.currentScript.src);
            window.turnstile = {
              render(place, { sitekey, callback }) {
                const frame = Object.assign(document.createElement("iframe"), { width: 300, height: 65 });
                frame.src = `${source.origin}/widget?${sitekey}`;
                addEventListener("message", (event) => event.source === frame.contentWindow && callback(event.data));
                place.append(frame);
              },
            };
            window[source.searchParams.get("onload")]();
            """;

    private final HttpServer server;
    private final Set<String> unused = ConcurrentHashMap.newKeySet();

    public CaptchaProvider() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
        server.createContext("/api.js", exchange -> answer(exchange, "text/javascript", SCRIPT));
        server.createContext("/widget", this::widget);
        server.createContext("/siteverify", this::verify);
        server.start();
    }

    private void widget(HttpExchange exchange) throws IOException {
        String response = UUID.randomUUID().toString();
        if (SITE_KEY.equals(exchange.getRequestURI().getQuery())) {
            unused.add(response);
        }
        answer(exchange, "text/html", """
                <!doctype html>
                <button onclick="parent.postMessage('%s', '*')">Right answer</button>
                <button onclick="parent.postMessage('wrong', '*')">Wrong answer</button>
                """.formatted(response));
    }

    private void verify(HttpExchange exchange) throws IOException {
        List<String> form = List.of(new String(exchange.getRequestBody().readAllBytes(), UTF_8).split("&"));
        boolean success =
                form.contains("secret=" + SECRET) && unused.removeIf(response -> form.contains("response=" + response));
        answer(exchange, "application/json", "{\"success\": " + success + "}");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
