package io.seckill.system.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.seckill.system.stack.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** A payment provider on loopback, written from its reference and without its SDK. It lasts as long as the JVM. */
public abstract class StandIn {
    public enum Notices {
        SENT,
        DROPPED,
        /** A third are dropped, and the others come up to 2 s late, half of them twice. */
        UNRELIABLE
    }

    record Request(String method, URI uri, Headers headers, String body) {
        String header(String name) {
            return requireNonNullElse(headers.getFirst(name), "");
        }
    }

    record Reply(int status, String body, Map<String, String> headers) {
        static Reply json(int status, Object body) {
            return new Reply(status, text(body), Map.of("Content-Type", "application/json"));
        }
    }

    /** A notice as it is posted. */
    public record Notice(String url, String body, Map<String, String> headers) {
        public Notice with(String from, String to) {
            assertThat(body).contains(from);
            return new Notice(url, body.replace(from, to), headers);
        }

        public HttpResponse<String> send() {
            HttpRequest.Builder request =
                    HttpRequest.newBuilder(URI.create(url)).POST(HttpRequest.BodyPublishers.ofString(body));
            headers.forEach(request::header);
            return Api.exchange(request);
        }
    }

    static final ObjectMapper JSON = new ObjectMapper();
    private static final AtomicLong SERIALS = new AtomicLong(System.currentTimeMillis() * 1_000);

    public final String name;
    public volatile Notices notices = Notices.SENT;
    public volatile Trade.RefundState newRefunds = Trade.RefundState.SUCCEEDED;
    public volatile boolean away;
    public volatile int latencyMillis;
    public volatile int rate;
    public volatile Trade lastPaid;

    /** Calls that were malformed, wrongly signed or too many. */
    public final List<String> complaints = new CopyOnWriteArrayList<>();

    final String url;
    final Map<String, Trade> trades = new ConcurrentHashMap<>();

    private final int usualRate;
    private final Random random = new Random(18);
    private final Deque<Long> lastSecond = new ArrayDeque<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private int mostInASecond;

    StandIn(String name, int rate) {
        this.name = name;
        this.usualRate = rate;
        this.rate = rate;
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
            server.setExecutor(threads);
            server.createContext("/", this::serve);
            server.start();
            url = "http://localhost:" + server.getAddress().getPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What order-service needs to use it. */
    abstract Map<String, String> settings();

    abstract Reply answer(Request call) throws Exception;

    abstract Reply tooMany();

    /** What a buyer finds behind a link or a QR code. Null if the provider turns them away. */
    public abstract Trade visit(String link);

    /** That the trade is paid, signed as the provider does. */
    public abstract Notice noticeOf(Trade trade, boolean toThisMerchant);

    public Trade pay(String link) {
        return tryToPay(link).orElseThrow();
    }

    /** The trade, if the buyer could pay it. */
    public Optional<Trade> tryToPay(String link) {
        return Optional.ofNullable(visit(link))
                .filter(trade -> trade.leaveOpen(Trade.State.PAID))
                .map(trade -> {
                    lastPaid = trade;
                    notifyOf(trade, () -> noticeOf(trade, true));
                    return trade;
                });
    }

    /** A trade that order-service never asked for. */
    public Trade strangersLike(Trade ours) {
        Trade trade = new Trade("stranger" + serial(), ours.amount, ours.currency, "", serial());
        trade.noticeUrl = ours.noticeUrl;
        trade.state = Trade.State.PAID;
        return trade;
    }

    /** Ends the trade's refunds that are pending. */
    public void finishRefunds(Trade trade, Trade.RefundState state) {
        trade.refunds(Trade.RefundState.PENDING).forEach(refund -> move(trade, refund, state));
    }

    void move(Trade trade, Trade.Refund refund, Trade.RefundState state) {
        synchronized (trade.refunds) {
            refund.state = state;
        }
        refundHasChanged(trade, refund, false);
    }

    /** Sends whatever notice the provider has for that. */
    abstract void refundHasChanged(Trade trade, Trade.Refund refund, boolean isNew);

    /** Staff refund this much in the provider's own pages, or all that is left if that is less. */
    public void refundInDashboard(Trade trade, long amount, Trade.RefundState state) {
        synchronized (trade.refunds) {
            if (trade.refundable() > 0) {
                add(trade, new Trade.Refund("re_" + serial(), null, Math.min(amount, trade.refundable()), state));
            }
        }
    }

    Trade.Refund make(Trade trade, String number, long amount) {
        return add(trade, new Trade.Refund("re_" + serial(), number, amount, newRefundsOf(trade)));
    }

    private Trade.Refund add(Trade trade, Trade.Refund refund) {
        trade.refunds.add(refund);
        refundHasChanged(trade, refund, true);
        return refund;
    }

    Trade.RefundState newRefundsOf(Trade trade) {
        return requireNonNullElse(trade.newRefunds, newRefunds);
    }

    /** Stripe forgets its idempotency keys, and WeChat Pay's bill comes out. */
    public void letADayPass(Trade trade) {
        trade.refunds.forEach(refund -> refund.inTheBill = true);
    }

    public synchronized int mostInASecond() {
        return mostInASecond;
    }

    public synchronized void reset() {
        notices = Notices.SENT;
        newRefunds = Trade.RefundState.SUCCEEDED;
        away = false;
        latencyMillis = 0;
        rate = usualRate;
        mostInASecond = 0;
        complaints.clear();
    }

    /** A notice that is not acknowledged is sent twice more. */
    void notifyOf(Trade trade, Supplier<Notice> notice) {
        if (trade.heldNotices != null) {
            trade.heldNotices.add(notice.get());
            return;
        }
        boolean unreliable = notices == Notices.UNRELIABLE;
        int copies = unreliable ? random.nextInt(3) : notices == Notices.SENT ? 1 : 0;
        for (int copy = 0; copy < copies; copy++) {
            send(notice, unreliable ? random.nextInt(2_000) : 0, 3);
        }
    }

    private void send(Supplier<Notice> notice, int afterMillis, int tries) {
        CompletableFuture.delayedExecutor(afterMillis, TimeUnit.MILLISECONDS, threads)
                .execute(() -> {
                    boolean acknowledged;
                    try {
                        acknowledged = notice.get().send().statusCode() == 200;
                    } catch (UncheckedIOException broken) {
                        acknowledged = false;
                    }
                    if (!acknowledged && tries > 1) {
                        send(notice, 3_000, tries - 1);
                    }
                });
    }

    private void serve(HttpExchange exchange) throws IOException {
        boolean ofBuyer = exchange.getRequestURI().getPath().matches("/pay/.*|/favicon.ico")
                || String.valueOf(exchange.getRequestURI().getQuery()).matches(".*trade\\.(page|wap)\\.pay.*");
        boolean allowed = ofBuyer || count();
        Request request = new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI(),
                exchange.getRequestHeaders(),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        Reply reply;
        try {
            reply = ofBuyer
                    ? page(request)
                    : away ? new Reply(503, "Service Unavailable", Map.of()) : allowed ? answer(request) : tooMany();
            Thread.sleep(latencyMillis);
        } catch (Exception | AssertionError wrong) {
            complaints.add(request.uri() + ": " + wrong);
            reply = Reply.json(500, Map.of());
        }
        reply.headers().forEach(exchange.getResponseHeaders()::set);
        byte[] body = reply.body().getBytes(UTF_8);
        exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    private synchronized boolean count() {
        long now = System.nanoTime();
        lastSecond.removeIf(then -> now - then >= TimeUnit.SECONDS.toNanos(1));
        lastSecond.add(now);
        mostInASecond = Math.max(mostInASecond, lastSecond.size());
        if (lastSecond.size() > rate) {
            complaints.add("more than " + rate + " calls in a second");
        }
        return lastSecond.size() <= rate;
    }

    private Reply page(Request request) {
        String link = url + request.uri();
        Trade trade = visit(link);
        if (trade == null) {
            return new Reply(404, "", Map.of());
        }
        if (request.method().equals("POST") && tryToPay(link).isPresent()) {
            return new Reply(
                    303,
                    "",
                    Map.of(
                            "Location",
                            form(request.uri().getRawQuery()).getOrDefault("redirect_url", trade.returnUrl)));
        }
        return new Reply(
                200,
                "<!doctype html><form method=post><p>%s asks for %d</p><button>Pay</button></form>"
                        .formatted(name, trade.amount),
                Map.of("Content-Type", "text/html"));
    }

    Optional<Trade> paidAs(String reference) {
        return trades.values().stream()
                .filter(trade -> trade.reference.equals(reference))
                .findFirst();
    }

    static String lastSegment(String address) {
        return address.replaceFirst("\\?.*", "").replaceFirst(".*/", "");
    }

    static String serial() {
        return Long.toString(SERIALS.incrementAndGet());
    }

    static Map<String, String> form(String encoded) {
        Map<String, String> fields = new TreeMap<>();
        for (String pair : requireNonNullElse(encoded, "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                fields.put(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
            }
        }
        return fields;
    }

    static String text(Object json) {
        return JSON.valueToTree(json).toString();
    }

    @Override
    public String toString() {
        return name;
    }
}
