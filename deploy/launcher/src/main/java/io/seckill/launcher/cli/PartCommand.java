package io.seckill.launcher.cli;

import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.stack.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands that act on single parts. */
abstract class PartCommand extends WithHelp implements Callable<Integer> {
    static final String NAMES = "redis, mysql, kafka, gateway, seckill, stock, order, or one copy such as seckill-2.";

    final Context context;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = NAMES)
    List<String> names = new ArrayList<>();

    PartCommand(Context context) {
        this.context = context;
    }

    abstract void apply(Stack stack, List<Part> parts) throws IOException, InterruptedException;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // A wrong name or home is reported at once, without a wait for the lock.
        context.stack().select(names);
        try (FolderLock ignored = context.lock()) {
            Stack stack = context.stack();
            apply(stack, stack.select(names));
        }
        return 0;
    }

    @Command(name = "start", description = "Start parts, and return when they are ready.")
    static final class Start extends PartCommand {
        Start(Context context) {
            super(context);
        }

        @Override
        void apply(Stack stack, List<Part> parts) throws IOException, InterruptedException {
            context.home().create();
            context.control().start(stack, parts, () -> {});
        }
    }

    @Command(name = "stop", description = "Stop parts, letting them finish their work.")
    static final class Stop extends PartCommand {
        Stop(Context context) {
            super(context);
        }

        @Override
        void apply(Stack stack, List<Part> parts) throws IOException {
            context.control().stop(parts.stream().map(Part::name).toList());
        }
    }

    @Command(name = "kill", description = "End parts at once, as kill -9 does.")
    static final class Kill extends PartCommand {
        Kill(Context context) {
            super(context);
        }

        @Override
        void apply(Stack stack, List<Part> parts) throws IOException {
            context.supervisor().kill(parts.stream().map(Part::name).toList());
        }
    }
}
