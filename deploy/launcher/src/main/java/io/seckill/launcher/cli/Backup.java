package io.seckill.launcher.cli;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.server.MySqlBackup;
import io.seckill.launcher.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Write both databases to a file, while everything goes on running.")
final class Backup extends WithHelp implements Callable<Integer> {
    private final Context context;

    @Parameters(
            paramLabel = "FILE",
            description = "It has buyers' data and the sales' secrets, so only you may read it.")
    Path file = Path.of("");

    Backup(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, SQLException {
        if (Files.isDirectory(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new LaunchException("%s must name a file in a folder that exists.".formatted(file));
        }
        Stack stack = context.stack();
        new MySqlBackup(stack.mysql()).write(stack.databases().values(), file);
        context.out().println("The backup is in " + file);
        return 0;
    }
}
