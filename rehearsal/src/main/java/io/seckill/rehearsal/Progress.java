package io.seckill.rehearsal;

import java.io.PrintWriter;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal, and elsewhere a plain line for each tenth of the buyers. */
final class Progress implements AutoCloseable {
    private static final int BAR_COLUMNS = 79;
    private static final int REDRAW_MILLIS = 250;
    private static final long LINES = 10;

    private final PrintWriter out;
    private final int total;
    private final @Nullable ProgressBar bar;
    private int done;

    Progress(PrintWriter out, int total, boolean terminal) {
        this.out = out;
        this.total = total;
        this.bar = terminal
                ? new ProgressBarBuilder()
                        .setTaskName("Buyers")
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .setConsumer(new DelegatingProgressBarConsumer(line -> out.printf("\r%s", line), BAR_COLUMNS))
                        .build()
                : null;
    }

    void step() {
        done++;
        if (bar != null) {
            bar.step();
        } else if (done * LINES / total > (done - 1) * LINES / total) {
            out.printf(Locale.ROOT, "  %,d of %,d buyers answered%n", done, total);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            out.println();
        }
    }
}
