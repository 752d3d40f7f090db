package io.seckill.launcher.cli;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.stack.Shape;
import io.seckill.launcher.stack.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** Gives the rehearsal, which is a program of its own and has its own options, a stack to run against. */
@CommandLine.Command(name = "rehearse", description = "Run a test sale under load, and give a verdict.")
final class Rehearse implements Callable<Integer> {
    private final Context context;

    @Option(names = "--port")
    @Nullable
    Integer port;

    @Option(names = "--fault")
    @Nullable
    String fault;

    @Unmatched
    List<String> options = new ArrayList<>();

    Rehearse(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (options.stream().anyMatch(option -> option.matches("-h|--help|--url(=.*)?"))) {
            if (port != null || fault != null) {
                throw new LaunchException(
                        "--port and --fault are for a local stack, and do not go with --url or --help.");
            }
            return rehearse(List.of(), Map.of());
        }
        // A mistyped option should not cost the start of a whole stack.
        int checked = rehearse(List.of("--check-options"), Map.of());
        if (checked != 0) {
            return checked;
        }
        boolean startedHere = startUnlessRunning();
        try {
            List<String> more = gatewayOptions();
            if (fault != null) {
                more.addAll(faultOptions(fault));
            }
            return rehearse(
                    more,
                    Map.of(
                            "SECKILL_ADMIN_KEY",
                            context.home().env().get("SECKILL_ADMIN_KEY"),
                            "SECKILL_NO_BUILD",
                            "1"));
        } finally {
            if (startedHere) {
                context.down();
            }
        }
    }

    private boolean startUnlessRunning() throws IOException, InterruptedException {
        try (FolderLock ignored = context.lock()) {
            if (!context.control().running().isEmpty()) {
                return false;
            }
            Home home = context.home();
            Shape shape = Shape.choose(home, port, null, null, null);
            home.create();
            context.control().up(shape, () -> {});
            return true;
        }
    }

    private List<String> gatewayOptions() throws IOException {
        Stack stack = context.stack();
        List<String> running = context.control().running();
        List<Part> gateways = stack.select(List.of("gateway"));
        List<String> urls = new ArrayList<>();
        for (int i = 0; i < gateways.size(); i++) {
            if (running.contains(gateways.get(i).name())) {
                urls.add("--url=" + stack.gatewayUrls().get(i));
            }
        }
        if (urls.isEmpty()) {
            throw new LaunchException("Parts of the stack are running, but no gateway. Run \"up\" or \"down\" first.");
        }
        return urls;
    }

    private List<String> faultOptions(String name) {
        List<String> words = new ArrayList<>(
                List.of("--fault=" + name, "--launcher=" + context.jars().root().resolve("seckill")));
        for (Part part : context.stack().select(List.of(name))) {
            words.add("--fault-pid="
                    + context.supervisor()
                            .pid(part.name())
                            .orElseThrow(() ->
                                    new LaunchException(part.name() + " is not running, so it cannot be killed.")));
        }
        return words;
    }

    private int rehearse(List<String> more, Map<String, String> variables) throws IOException, InterruptedException {
        // The driver shares the cores with what it measures, and would be done before the optimising compiler paid off.
        List<String> words = new ArrayList<>(List.of(Command.java(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        words.addAll(List.of("-jar", context.jars().rehearsal().toString()));
        words.addAll(more);
        words.addAll(options);
        return Foreground.run(words, variables);
    }
}
