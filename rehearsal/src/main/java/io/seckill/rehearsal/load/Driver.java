package io.seckill.rehearsal.load;

import io.netty.buffer.Unpooled;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.seckill.rehearsal.verdict.Answer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/**
 * A closed loop: each connection takes the next buyer when its last one has a final answer. Everything happens on one
 * thread, so nothing here is locked.
 */
public final class Driver {
    /** {@code patience} is how long one buyer repeats a request. */
    public record Plan(List<URI> gateways, String saleId, int connections, Duration patience) {}

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long MAX_PAUSE_MILLIS = 1_000;

    private final Plan plan;
    private final Iterator<Buyer> buyers;
    private final Runnable onAnswer;
    private final EventLoop loop;
    private final CountDownLatch lanesOpen;
    private final List<Answer> answers = new ArrayList<>();
    private final Histogram latencyNanos = new Histogram(3);
    private long requests;
    private boolean abandoned;

    private Driver(Plan plan, List<Buyer> buyers, Runnable onAnswer, EventLoop loop) {
        this.plan = plan;
        this.buyers = buyers.iterator();
        this.onAnswer = onAnswer;
        this.loop = loop;
        this.lanesOpen = new CountDownLatch(plan.connections());
    }

    /** Once one buyer has run out of patience no further buyer asks, which bounds a run against a dead system. */
    public static Measurements run(Plan plan, List<Buyer> buyers, Runnable onAnswer) throws InterruptedException {
        EventLoopGroup group = new NioEventLoopGroup(1);
        try {
            return new Driver(plan, buyers, onAnswer, group.next()).drive();
        } finally {
            group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    private Measurements drive() throws InterruptedException {
        long began = System.nanoTime();
        for (int i = 0; i < plan.connections(); i++) {
            loop.execute(new Lane(i)::nextBuyer);
        }
        lanesOpen.await();
        return new Measurements(
                List.copyOf(answers),
                requests,
                Duration.ofNanos(System.nanoTime() - began),
                Duration.ofNanos(latencyNanos.getValueAtPercentile(50)),
                Duration.ofNanos(latencyNanos.getValueAtPercentile(99)));
    }

    /** One connection's share of the buyers. */
    private final class Lane {
        private int gatewayIndex;
        private Connection connection;
        private long deadlineNanos;
        private long pauseMillis;

        Lane(int number) {
            gatewayIndex = number % plan.gateways().size();
            connection = new Connection(plan.gateways().get(gatewayIndex), loop);
        }

        void nextBuyer() {
            if (abandoned || !buyers.hasNext()) {
                lanesOpen.countDown();
                return;
            }
            deadlineNanos = System.nanoTime() + plan.patience().toNanos();
            pauseMillis = FIRST_PAUSE_MILLIS;
            send(new Purchase(buyers.next()));
        }

        private void send(Purchase purchase) {
            requests++;
            long sent = System.nanoTime();
            connection.send(request(purchase.buyer()), reply -> {
                latencyNanos.recordValue(System.nanoTime() - sent);
                Optional<Answer> answer = purchase.read(reply);
                if (answer.isPresent()) {
                    finish(answer.get());
                } else {
                    retry(purchase, reply);
                }
            });
        }

        private void retry(Purchase purchase, Reply reply) {
            long leftMillis = TimeUnit.NANOSECONDS.toMillis(deadlineNanos - System.nanoTime());
            if (leftMillis <= 0) {
                abandoned = true;
                finish(purchase.giveUp(reply));
                return;
            }
            if (!reply.arrived()) {
                // As a load balancer would, when a gateway is gone.
                gatewayIndex = (gatewayIndex + 1) % plan.gateways().size();
                connection = new Connection(plan.gateways().get(gatewayIndex), loop);
            }
            long waitMillis = Math.min(leftMillis, Math.max(pauseMillis, reply.retryAfterSeconds() * 1_000L));
            pauseMillis = Math.min(2 * pauseMillis, MAX_PAUSE_MILLIS);
            var unused = loop.schedule(() -> send(purchase), waitMillis, TimeUnit.MILLISECONDS);
        }

        private void finish(Answer answer) {
            answers.add(answer);
            onAnswer.run();
            nextBuyer();
        }

        private FullHttpRequest request(Buyer buyer) {
            URI gateway = plan.gateways().get(gatewayIndex);
            String path = gateway.getRawPath() + "/api/v1/sales/" + plan.saleId() + "/purchases";
            FullHttpRequest request =
                    new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.POST, path, Unpooled.EMPTY_BUFFER);
            request.headers()
                    .add(HttpHeaderNames.HOST, gateway.getRawAuthority())
                    .add(HttpHeaderNames.AUTHORIZATION, buyer.authorization())
                    .add("Idempotency-Key", buyer.id())
                    .add(HttpHeaderNames.CONTENT_LENGTH, "0");
            return request;
        }
    }
}
