package io.seckill.launcher.install;

import io.seckill.launcher.process.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A server's executable, with the environment variables it needs to run. */
public record Program(Software software, Path file, Map<String, String> variables) {
    public Command command(Path folder) {
        return new Command(List.of(file.toString()), variables, folder);
    }
}
