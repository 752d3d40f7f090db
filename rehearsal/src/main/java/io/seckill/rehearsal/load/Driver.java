package io.seckill.rehearsal.load;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.seckill.rehearsal.Scenario;
import io.seckill.rehearsal.verdict.Answer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * Sends the crowd. In a closed loop, a buyer arrives when an earlier one has their first answer. At a fixed rate they
 * arrive on a schedule, and latency counts from when a request was due, so a stall shows in every request that it
 * delayed. Everything happens on one thread, so nothing here is locked.
 */
public final class Driver {
    /** {@code patience} is how long one buyer repeats a request. */
    public record Plan(List<URI> gateways, String saleId, Scenario scenario, Duration patience) {}

    /** Lets the line move, in a scenario whose crowd joins first. */
    public interface Admission {
        void begin() throws InterruptedException;
    }

    /** Both are called on the driver's thread. */
    public record Listener(Runnable onWin, Runnable onDone) {}

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long MAX_PAUSE_MILLIS = 1_000;

    /** The line's longest {@code pollAfterMs}, for which a token may wait for its buyer. */
    private static final int BUYERS_PER_SECOND_OF_WAIT = 1_500;

    private final Plan plan;
    private final List<Buyer> buyers;
    private final Listener listener;
    private final EventLoop loop;
    private final Journey.Shop shop;
    private final CompletableFuture<Measurements> result;
    private final long beganNanos = System.nanoTime();
    private final Timeline timeline = new Timeline(beganNanos);
    private final Steps steps = new Steps(beganNanos);
    private final Strain strain = new Strain();
    private final Deque<Connection> idle = new ArrayDeque<>();
    private final Queue<Visit> due = new ArrayDeque<>();
    private final Map<String, List<Answer>> answers = new HashMap<>();
    private final Map<String, String> entryIds = new HashMap<>();
    private final CompletableFuture<Boolean> allJoined = new CompletableFuture<>();

    /** Those who have joined first. They come back in their order, whenever nobody else needs a connection. */
    private final Queue<Visit> joined = new ArrayDeque<>();

    private boolean joining;
    private int arrived;
    private int unanswered;
    private int underWay;
    private long retries;
    private boolean abandoned;

    private Driver(
            Plan plan, List<Buyer> buyers, Listener listener, EventLoop loop, CompletableFuture<Measurements> result) {
        this.plan = plan;
        this.buyers = buyers;
        this.listener = listener;
        this.loop = loop;
        this.result = result;
        this.joining = plan.scenario().joinsFirst();
        this.shop = new Journey.Shop(
                plan.saleId(),
                plan.scenario().hasLine(),
                new Shelf(plan.scenario().stock()),
                plan.patience()
                        .plus(plan.scenario().tokenLife())
                        .plusSeconds(plan.scenario().buyers() / BUYERS_PER_SECOND_OF_WAIT));
        for (int n = 0; n < plan.scenario().connections(); n++) {
            idle.add(new Connection(plan.gateways(), n, loop));
        }
    }

    /** Once one buyer has run out of patience no further buyer arrives, which bounds a run against a dead system. */
    public static Measurements run(Plan plan, List<Buyer> buyers, Listener listener, Admission admission)
            throws InterruptedException {
        EventLoopGroup group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        try {
            CompletableFuture<Measurements> result = new CompletableFuture<>();
            Driver driver = group.submit(() -> new Driver(plan, buyers, listener, group.next(), result))
                    .get();
            group.submit(driver::start).sync();
            if (plan.scenario().joinsFirst()) {
                if (driver.allJoined.get()) {
                    admission.begin();
                }
                group.execute(driver::endJoining);
            }
            return result.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    private void start() {
        if (plan.scenario().rate() > 0) {
            var unused = loop.scheduleWithFixedDelay(this::pump, 1, 1, TimeUnit.MILLISECONDS);
        }
        pump();
    }

    private void endJoining() {
        joining = false;
        pump();
    }

    private void pump() {
        while (!idle.isEmpty() && (!due.isEmpty() || admitNext() || callNextJoined())) {
            due.remove().send(idle.pop());
        }
        if (idle.isEmpty()) {
            strain.allConnectionsBusy();
        }
        if (joining && unanswered == 0 && (abandoned || arrived == buyers.size())) {
            allJoined.complete(!abandoned);
        }
        if (underWay == 0 && (abandoned || arrived == buyers.size()) && !result.isDone()) {
            result.complete(new Measurements(
                    answers,
                    entryIds,
                    timeline.requests(),
                    retries,
                    Duration.ofNanos(System.nanoTime() - beganNanos),
                    timeline.latency(),
                    timeline.finish(),
                    steps.figures(),
                    strain.bottleneck()));
        }
    }

    private boolean admitNext() {
        int rate = plan.scenario().rate();
        long dueNanos = rate == 0 ? System.nanoTime() : beganNanos + TimeUnit.SECONDS.toNanos(arrived) / rate;
        if (abandoned
                || arrived == buyers.size()
                || (rate == 0 ? unanswered == plan.scenario().connections() : dueNanos - System.nanoTime() > 0)) {
            return false;
        }
        strain.arrived(dueNanos);
        unanswered++;
        underWay++;
        return due.add(new Visit(new Journey(buyers.get(arrived++), shop), dueNanos));
    }

    private boolean callNextJoined() {
        if (joining || joined.isEmpty()) {
            return false;
        }
        Visit next = joined.remove();
        next.dueNanos = System.nanoTime();
        return due.add(next);
    }

    /** A journey, with the times of its current request. */
    private final class Visit {
        private final Journey journey;
        private long dueNanos;
        private long firstTriedNanos;
        private long pauseMillis;
        private boolean answered;

        Visit(Journey journey, long dueNanos) {
            this.journey = journey;
            this.dueNanos = dueNanos;
        }

        void send(Connection connection) {
            if (pauseMillis == 0) {
                firstTriedNanos = System.nanoTime();
            }
            long since = plan.scenario().rate() == 0 ? System.nanoTime() : dueNanos;
            connection.send(journey.request(), journey.buyer, reply -> {
                steps.record(journey.step(), since);
                boolean hadWon = journey.hasWon();
                long wait = journey.read(reply);
                boolean wins = journey.hasWon() && !hadWon;
                timeline.record(since, wins, wait == Journey.AGAIN);
                if (wins) {
                    listener.onWin().run();
                }
                idle.push(connection);
                if (wait == Journey.AGAIN) {
                    retry(reply);
                } else {
                    moveOn(wait);
                }
                // A connection that fails at once would otherwise recurse.
                loop.execute(Driver.this::pump);
            });
        }

        private void retry(Reply reply) {
            long leftMillis = plan.patience()
                    .minusNanos(System.nanoTime() - firstTriedNanos)
                    .toMillis();
            if (leftMillis <= 0) {
                abandoned = true;
                journey.giveUp(reply);
                moveOn(0);
                return;
            }
            retries++;
            pauseMillis = Math.min(Math.max(2 * pauseMillis, FIRST_PAUSE_MILLIS), MAX_PAUSE_MILLIS);
            comeBack(Math.min(leftMillis, Math.max(pauseMillis, reply.retryAfterSeconds() * 1_000L)));
        }

        private void moveOn(long waitMillis) {
            pauseMillis = 0;
            unanswered -= answered ? 0 : 1;
            answered = true;
            Answer answer = journey.answer();
            if (answer == null && joining) {
                shop.shelf().lineMoved();
                joined.add(this);
                return;
            }
            if (answer == null) {
                comeBack(waitMillis);
                return;
            }
            answers.computeIfAbsent(journey.sku(), sku -> new ArrayList<>()).add(answer);
            if (!journey.entryId().isEmpty()) {
                entryIds.put(journey.buyer.id(), journey.entryId());
            }
            underWay--;
            listener.onDone().run();
        }

        private void comeBack(long millis) {
            dueNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
            var unused = loop.schedule(
                    () -> {
                        due.add(this);
                        pump();
                    },
                    millis,
                    TimeUnit.MILLISECONDS);
        }
    }
}
