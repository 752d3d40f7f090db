package io.seckill.rehearsal.sale;

import io.seckill.rehearsal.RehearsalException;
import io.seckill.rehearsal.Scenario;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kills a part of the local stack when half of the units are sold, and has the launcher start it again. */
public final class Fault {
    /** The launcher names the processes, because starting it to kill them would take longer than the sale. */
    public record Part(String name, List<Long> pids, String launcher) {}

    private final Part part;
    private final PrintWriter progress;
    private int winsToGo;
    private @Nullable Process restart;

    public Fault(Part part, Scenario scenario, PrintWriter progress) {
        this.part = part;
        this.progress = progress;
        this.winsToGo = (Math.min(scenario.units(), scenario.buyers()) + 1) / 2;
    }

    public synchronized void onWin() {
        if (--winsToGo != 0) {
            return;
        }
        part.pids().forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
        progress.println("Killed " + part.name() + "; starting it again");
        try {
            restart = new ProcessBuilder(
                            "sh", "-c", "\"$0\" kill \"$1\" && \"$0\" start \"$1\"", part.launcher(), part.name())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            progress.println("Cannot run the launcher: " + e.getMessage());
        }
    }

    /** Returns when the part is back, and says whether it was killed at all. */
    public synchronized boolean awaitRecovery() throws InterruptedException {
        if (winsToGo <= 0 && (restart == null || restart.waitFor() != 0)) {
            throw new RehearsalException(part.name() + " was killed and did not start again.");
        }
        return winsToGo <= 0;
    }
}
