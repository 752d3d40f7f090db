package io.seckill.launcher.cli;

import io.seckill.launcher.process.Part;
import io.seckill.launcher.process.Supervisor;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "status", description = "List the parts. Exits with 0 if all are ready, and else with 3.")
final class Status extends WithHelp implements Callable<Integer> {
    private static final String ROW = "%-11s %-8s %-8s %s%n";
    private static final String READY = "ready";
    private static final int NOT_ALL_READY = 3;

    private final Context context;

    Status(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Supervisor supervisor = context.supervisor();
        var parts = context.stack().parts();
        boolean allReady = true;
        context.out().printf(ROW, "PART", "STATE", "PID", "PORT");
        for (Part part : parts) {
            String state = switch (supervisor.state(part.name())) {
                case RUNNING -> part.isReady() ? READY : "unready";
                case STOPPED -> "stopped";
                case DIED -> "died";
            };
            allReady &= state.equals(READY);
            String pid = supervisor.pid(part.name()).map(String::valueOf).orElse("-");
            context.out().printf(ROW, part.name(), state, pid, part.ports().get(0));
        }
        return allReady ? 0 : NOT_ALL_READY;
    }
}
