package io.seckill.launcher.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Folders in which to look for programs. */
public record SearchPath(List<Path> folders) {
    public static SearchPath of(Map<String, String> environment) {
        return new SearchPath(Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).toAbsolutePath())
                .toList());
    }

    /** Adds the {@code sbin} beside each {@code bin}: systems put servers there, and leave it off a user's PATH. */
    public SearchPath withServerFolders() {
        Stream<Path> siblings =
                folders.stream().filter(folder -> folder.endsWith("bin")).map(bin -> bin.resolveSibling("sbin"));
        return new SearchPath(
                Stream.concat(folders.stream(), siblings).distinct().toList());
    }

    /** Every program with one of these names, the first name first. */
    public List<Path> findAll(List<String> names) {
        return names.stream()
                .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .toList();
    }

    public Optional<Path> find(String... names) {
        return findAll(List.of(names)).stream().findFirst();
    }
}
