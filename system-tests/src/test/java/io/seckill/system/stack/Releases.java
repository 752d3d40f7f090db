package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds an earlier release from git. */
public final class Releases {
    public static final String LAST = "87d2dcf";

    private Releases() {}

    public static Path build(String commit) throws IOException {
        Path folder = Launcher.ROOT.resolve("system-tests/target/release-" + commit);
        Path done = folder.resolve("built");
        if (!Files.exists(done)) {
            String archive =
                    Files.createDirectories(folder).resolve("sources.tar").toString();
            run(Launcher.ROOT, "git", "archive", "--output", archive, commit);
            run(folder, "tar", "-xf", archive);
            run(folder, "mvn", "-B", "-q", "-Dquick", "package", "-pl", "!deploy/dist,!system-tests");
            Files.createFile(done);
        }
        return folder;
    }

    private static void run(Path folder, String... command) {
        Launcher.Result result = Launcher.finish(new ProcessBuilder(command).directory(folder.toFile()));
        assertThat(result.exit()).as(result.output()).isZero();
    }
}
