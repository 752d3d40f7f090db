package io.seckill.launcher.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stop everything, and keep the data.")
final class Down extends WithHelp implements Callable<Integer> {
    private final Context context;

    Down(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (context.home().exists()) {
            context.down();
        }
        context.out().println("Nothing is running in " + context.home().root());
        return 0;
    }
}
