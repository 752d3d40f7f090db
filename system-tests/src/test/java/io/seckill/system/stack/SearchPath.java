package io.seckill.system.stack;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

public final class SearchPath {
    private SearchPath() {}

    /** One of the programs on PATH. With none, the test is skipped, or fails if the system property is set. */
    public static Path find(String requiredBy, String... names) {
        Optional<Path> program = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        String complaint = "There is no " + names[0] + " on PATH";
        Assumptions.assumeTrue(program.isPresent() || System.getProperty(requiredBy) != null, complaint);
        return program.orElseThrow(() -> new AssertionError(complaint));
    }
}
