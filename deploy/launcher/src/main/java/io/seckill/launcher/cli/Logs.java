package io.seckill.launcher.cli;

import io.seckill.launcher.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "logs", description = "Print the end of a part's log.")
final class Logs extends WithHelp implements Callable<Integer> {
    private final Context context;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = PartCommand.NAMES)
    List<String> names = new ArrayList<>();

    @Option(
            names = {"-n", "--lines"},
            paramLabel = "N",
            description = "Lines of each log (${DEFAULT-VALUE}).")
    int lines = 200;

    @Option(
            names = {"-f", "--follow"},
            description = "Go on printing until Ctrl-C.")
    boolean follow;

    Logs(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (lines < 0) {
            throw new LaunchException("--lines must not be negative.");
        }
        List<String> files = context.stack().select(names).stream()
                .map(part -> context.home().log(part.name()))
                .filter(Files::exists)
                .map(Path::toString)
                .toList();
        if (files.isEmpty()) {
            throw new LaunchException(String.join(", ", names) + " has never been started, so there is no log.");
        }
        List<String> tail = new ArrayList<>(List.of("tail", "-n", String.valueOf(lines)));
        if (follow) {
            tail.add("-F");
        }
        tail.addAll(files);
        return Foreground.run(tail, Map.of());
    }
}
