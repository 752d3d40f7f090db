package io.seckill.rehearsal.load;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Notices when the figures are the driver's limit and not the deployment's. It is used on the driver's thread. */
final class Strain {
    private static final long LATE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final double MOST_LATE = 0.05;
    private static final double MOST_BUSY = 0.8;

    private final long beganNanos = System.nanoTime();
    private final long beganCpuNanos = cpuNanos();
    private long arrivals;
    private long late;
    private long lateForConnections;
    private long exhaustedNanos = beganNanos - 1;

    void allConnectionsBusy() {
        exhaustedNanos = System.nanoTime();
    }

    void arrived(long dueNanos) {
        arrivals++;
        if (System.nanoTime() - dueNanos > LATE_NANOS) {
            late++;
            lateForConnections += exhaustedNanos - dueNanos >= 0 ? 1 : 0;
        }
    }

    @Nullable
    String bottleneck() {
        double busy = (double) (cpuNanos() - beganCpuNanos) / (System.nanoTime() - beganNanos);
        if (late > MOST_LATE * arrivals) {
            return 100 * late / arrivals + "% of the buyers were sent late, "
                    + (2 * lateForConnections > late
                            ? "because every connection was busy. Raise --connections."
                            : "because it could not keep the rate. Give it a machine of its own.");
        }
        return busy > MOST_BUSY
                ? "its thread was busy " + Math.round(100 * busy)
                        + "% of the time. Run several rehearsals at once, on other machines."
                : null;
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
