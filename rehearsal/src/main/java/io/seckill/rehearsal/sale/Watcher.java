package io.seckill.rehearsal.sale;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Samples the sale's stock and backlog while the load runs. It asks less often when an answer takes long, so that it adds little load. */
public final class Watcher implements AutoCloseable {
    private static final long LEAST_PAUSE_MILLIS = 250;
    private static final long PAUSE_FACTOR = 4;

    /** {@code backlog} counts accepted purchases whose orders have no verdict yet. */
    public record Sample(double second, long unitsLeft, long backlog) {}

    private final Queue<Sample> samples = new ConcurrentLinkedQueue<>();
    private final long beganNanos = System.nanoTime();
    private final Thread thread = new Thread(this::run, "watcher");
    private final RehearsalSale sale;

    public Watcher(RehearsalSale sale) {
        this.sale = sale;
        samples.add(new Sample(0, sale.scenario().units(), 0));
        thread.setDaemon(true);
        thread.start();
    }

    public List<Sample> samples() {
        return List.copyOf(samples);
    }

    private void run() {
        try {
            while (!thread.isInterrupted()) {
                long asked = System.nanoTime();
                sample();
                Thread.sleep(Math.max(
                        LEAST_PAUSE_MILLIS,
                        Math.min(5_000, PAUSE_FACTOR * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - asked))));
            }
        } catch (InterruptedException e) {
            thread.interrupt();
        }
    }

    private void sample() throws InterruptedException {
        Optional<JsonNode> page = sale.api().tryGet("/api/v1/sales/" + sale.id());
        Optional<JsonNode> stats = sale.api().tryGet("/admin/v1/sales/" + sale.id() + "/stats");
        if (page.isPresent() && stats.isPresent()) {
            samples.add(new Sample(
                    TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - beganNanos) / 1e3,
                    page.get().findValues("remaining").stream()
                            .mapToLong(JsonNode::asLong)
                            .sum(),
                    stats.get().path("backlog").asLong()));
        }
    }

    /** Takes a last sample. */
    public void finish() throws InterruptedException {
        close();
        thread.join();
        sample();
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
