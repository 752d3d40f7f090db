package io.seckill.rehearsal.load;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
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
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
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
    private static final long PAGE_CACHED_MILLIS = 1_000;

    /** How often the client asks for a ticket although it follows the page. */
    private static final long FAR_BACK_MILLIS = 750_000;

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

    /** The visitors who wait in the line, with the timers of their next polls. */
    private final Map<Visit, Future<?>> inLine = new HashMap<>();

    private final PageWatchers<Visit> watchers = new PageWatchers<>();

    private double pageReads;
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
                plan.scenario().hasVisitors(),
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
        if (plan.scenario().hasVisitors()) {
            readPage(new Connection(plan.gateways(), 0, loop));
        }
        pump();
    }

    /** As a CDN would for all visitors, whose own reads of the page are only counted. */
    private void readPage(Connection cdn) {
        pageReads += (double) underWay * PAGE_CACHED_MILLIS / PageWatchers.MEAN_PAGE_MILLIS;
        cdn.send(new Journey.Request(HttpMethod.GET, "/api/v1/sales/" + plan.saleId(), ""), buyers.get(0), page -> {
            if (page.status() == HttpResponseStatus.OK.code()) {
                for (Visit visit : watchers.passedOn(Journey.parse(page.body()))) {
                    if (inLine.containsKey(visit)) {
                        visit.comeBack(ThreadLocalRandom.current().nextLong(PageWatchers.LONGEST_PAGE_MILLIS));
                    }
                }
            }
            if (shop.shelf().isBare() || abandoned || shop.shelf().lineStoodFor(shop.linePatience())) {
                sendTheLineHome();
            }
            var unused = loop.schedule(() -> readPage(cdn), PAGE_CACHED_MILLIS, TimeUnit.MILLISECONDS);
        });
    }

    /** If units are left, the verdict says so. */
    private void sendTheLineHome() {
        watchers.clear();
        for (Visit visit : List.copyOf(inLine.keySet())) {
            visit.leaveLine();
            visit.journey.goHome();
            visit.moveOn(0);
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
                    Math.round(pageReads),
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
        pageReads += plan.scenario().hasVisitors() ? 1 : 0;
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
            if (!answered && journey.hasArrived()) {
                answered = true;
                unanswered--;
                if (joining) {
                    shop.shelf().lineMoved();
                }
            }
            Answer answer = journey.answer();
            if (answer == null) {
                goOn(waitMillis);
                return;
            }
            // The run has failed, and the whole line could take hours to fail in the same way.
            abandoned |= shop.visitors() && answer instanceof Answer.Unexpected;
            answers.computeIfAbsent(journey.sku(), sku -> new ArrayList<>()).add(answer);
            if (!journey.entryId().isEmpty()) {
                entryIds.put(journey.buyer.id(), journey.entryId());
            }
            underWay--;
            listener.onDone().run();
        }

        private void goOn(long waitMillis) {
            String place = journey.place();
            if (joining && !shop.visitors()) {
                joined.add(this);
            } else if (shop.visitors() && place != null && waitMillis > PageWatchers.LONGEST_PAGE_MILLIS) {
                watchers.add(this, journey.buyer.choices(), place);
                comeBack(FAR_BACK_MILLIS);
            } else if (waitMillis == 0) {
                dueNanos = System.nanoTime();
                due.add(this);
            } else {
                comeBack(waitMillis);
            }
        }

        private void comeBack(long millis) {
            leaveLine();
            dueNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
            Future<?> timer = loop.schedule(
                    () -> {
                        inLine.remove(this);
                        due.add(this);
                        pump();
                    },
                    millis,
                    TimeUnit.MILLISECONDS);
            if (shop.visitors() && journey.step() == Step.POLL) {
                inLine.put(this, timer);
            }
        }

        private void leaveLine() {
            Future<?> timer = inLine.remove(this);
            if (timer != null) {
                timer.cancel(false);
            }
        }
    }
}
