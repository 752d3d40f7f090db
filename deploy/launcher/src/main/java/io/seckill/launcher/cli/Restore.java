package io.seckill.launcher.cli;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.server.MySqlBackup;
import io.seckill.launcher.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Put a backup back. The services then take what came after it from Kafka.")
final class Restore extends WithHelp implements Callable<Integer> {
    private final Context context;

    @Parameters(paramLabel = "FILE", description = "As \"backup\" wrote it.")
    Path file = Path.of("");

    @Option(names = "--only", paramLabel = "SERVICE", description = "Only the database of stock, or of order.")
    @Nullable
    String only;

    Restore(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        Map<String, String> databases = context.stack().databases();
        if (only != null) {
            databases.keySet().retainAll(Set.of(only));
        }
        if (databases.isEmpty()) {
            throw new LaunchException("--only must be stock or order, not \"%s\".".formatted(only));
        }
        if (!Files.isRegularFile(file)) {
            throw new LaunchException("There is no file %s.".formatted(file));
        }
        try (FolderLock ignored = context.lock()) {
            Stack stack = context.stack();
            MySqlBackup backup = new MySqlBackup(stack.mysql());
            backup.stage(databases.values(), file);
            // Their start also migrates a backup from an earlier release.
            List<String> running = context.control().running();
            List<Part> users = stack.select(List.copyOf(databases.keySet())).stream()
                    .filter(part -> running.contains(part.name()))
                    .toList();
            context.control().stop(users.stream().map(Part::name).toList());
            try {
                backup.replaceByStaged(databases.values());
            } finally {
                context.control().start(stack, users, () -> {});
            }
        }
        context.out()
                .println(
                        "The backup is in place. The services recover by themselves; the console names any sale that needs you.");
        return 0;
    }
}
