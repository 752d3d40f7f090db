package io.seckill.rehearsal;

import io.seckill.rehearsal.load.Measurements;
import io.seckill.rehearsal.verdict.Mismatch;
import io.seckill.rehearsal.verdict.Verdict;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** The result as a person reads it. Figures have no separators, so that a script can read them too. */
record Report(PrintWriter out) {
    void print(Verdict verdict, Measurements load, int buyers) {
        out.println();
        row("winners", verdict.winners());
        row("sold out", verdict.refused());
        row("stored orders", verdict.storedOrders());
        row("oversold", verdict.count(Mismatch.Kind.OVERSOLD));
        row("lost", verdict.count(Mismatch.Kind.LOST));
        row("retries", load.retries());
        row("requests/s", Math.round(load.requestsPerSecond()));
        row("p50", millis(load.p50()));
        row("p99", millis(load.p99()));
        out.println();
        if (verdict.passed()) {
            out.println("PASSED: every winner has exactly one order, and there is no other.");
            return;
        }
        out.println("FAILED");
        for (Mismatch mismatch : verdict.mismatches()) {
            out.printf("  %s: %s (%s)%n", mismatch.kind().meaning(), mismatch.count(), mismatch.example());
        }
        int neverAsked = buyers - load.answers().size();
        if (neverAsked > 0) {
            out.printf("  The run was cut short, and %s buyers never asked.%n", neverAsked);
        }
    }

    private void row(String name, Object value) {
        out.printf("  %-14s %s%n", name, value);
    }

    private static String millis(Duration time) {
        return String.format(Locale.ROOT, "%.1f ms", time.toNanos() / 1e6);
    }
}
