package io.seckill.rehearsal.report;

import io.seckill.rehearsal.Scenario;
import io.seckill.rehearsal.load.Measurements;
import io.seckill.rehearsal.load.Steps;
import io.seckill.rehearsal.load.Timeline;
import io.seckill.rehearsal.sale.RehearsalSale;
import io.seckill.rehearsal.sale.Watcher;
import io.seckill.rehearsal.verdict.Answer;
import io.seckill.rehearsal.verdict.Mismatch;
import io.seckill.rehearsal.verdict.Verdict;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rehearsal's outcome. This is the JSON file, and the other reports are made from it. */
public record Result(
        String saleId,
        String startedAt,
        Scenario scenario,
        @Nullable String fault,
        boolean passed,
        int winners,
        int soldOut,
        int gaveUp,
        int neverAsked,
        int storedOrders,
        long oversold,
        long lost,
        List<Mismatch> mismatches,
        long requests,
        long retries,
        long pageReads,
        double seconds,
        long requestsPerSecond,
        Timeline.Latency latency,
        List<Steps.Figures> steps,
        @Nullable String driverBottleneck,
        List<Timeline.Slice> load,
        List<Watcher.Sample> sale) {

    public static Result of(
            RehearsalSale sale,
            Instant startedAt,
            @Nullable String fault,
            Verdict verdict,
            Measurements load,
            List<Watcher.Sample> samples) {
        List<Answer> answers =
                load.answers().values().stream().flatMap(List::stream).toList();
        return new Result(
                sale.id(),
                startedAt.truncatedTo(ChronoUnit.SECONDS).toString(),
                sale.scenario(),
                fault,
                verdict.passed(),
                verdict.winners(),
                verdict.refused(),
                (int) answers.stream().filter(Answer.Left.class::isInstance).count(),
                sale.scenario().buyers() - answers.size(),
                verdict.storedOrders(),
                verdict.count(Mismatch.Kind.OVERSOLD),
                verdict.count(Mismatch.Kind.LOST),
                verdict.mismatches(),
                load.requests(),
                load.retries(),
                load.pageReads(),
                load.elapsed().toMillis() / 1e3,
                Math.round(load.requestsPerSecond()),
                load.latency(),
                load.steps(),
                load.bottleneck(),
                load.slices(),
                samples);
    }

    /** Figures have no separators, so that a script can read them too. */
    Map<String, String> figures() {
        Map<String, String> rows = new LinkedHashMap<>();
        rows.put("winners", Integer.toString(winners));
        rows.put("sold out", Integer.toString(soldOut));
        if (scenario.hasLine() && !scenario.isRaffle()) {
            rows.put("left the line", Integer.toString(gaveUp));
        }
        rows.put("stored orders", Integer.toString(storedOrders));
        rows.put("oversold", Long.toString(oversold));
        rows.put("lost", Long.toString(lost));
        rows.put("retries", Long.toString(retries));
        if (scenario.hasVisitors()) {
            rows.put("left to a CDN", Long.toString(pageReads));
        }
        rows.put("requests/s", Long.toString(requestsPerSecond));
        rows.put("p50", String.format(Locale.ROOT, "%.1f ms", latency.p50Millis()));
        rows.put("p99", String.format(Locale.ROOT, "%.1f ms", latency.p99Millis()));
        return rows;
    }

    /** The first row has the headings. */
    List<List<String>> stepTable() {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("step", "requests", "from s", "to s", "p50 ms", "p99 ms")));
        for (Steps.Figures step : steps) {
            rows.add(List.of(
                    step.step(),
                    Long.toString(step.requests()),
                    tenths(step.fromSecond()),
                    tenths(step.toSecond()),
                    tenths(step.latency().p50Millis()),
                    tenths(step.latency().p99Millis())));
        }
        return rows;
    }

    private static String tenths(double figure) {
        return String.format(Locale.ROOT, "%.1f", figure);
    }

    String headline() {
        return passed ? "PASSED: every winner has exactly one order, and there is no other." : "FAILED";
    }

    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        mismatches.forEach(
                found -> remarks.add(found.kind().meaning() + ": " + found.count() + " (" + found.example() + ")"));
        if (scenario.isRaffle() && passed) {
            remarks.add("The winners are those of the published draw.");
        }
        if (neverAsked > 0) {
            remarks.add("The run was cut short, and " + neverAsked + " buyers never asked.");
        }
        if (fault != null) {
            remarks.add(fault + " was killed in mid-sale, and started again.");
        }
        if (driverBottleneck != null) {
            remarks.add("The driver was the bottleneck: " + driverBottleneck);
        }
        return remarks;
    }
}
