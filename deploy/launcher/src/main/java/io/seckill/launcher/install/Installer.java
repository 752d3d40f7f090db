package io.seckill.launcher.install;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.process.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Finds a server on PATH or in the cache, and else installs it into the cache. */
public final class Installer {
    private static final String COMPLETE = ".complete";

    // A file lock keeps out other processes, but not other threads.
    private static final ReentrantLock INSTALLING = new ReentrantLock();

    private final SearchPath path;
    private final Path cache;
    private final List<Source> sources;
    private final Consumer<String> progress;

    public Installer(Map<String, String> environment, Consumer<String> progress) {
        this.path = SearchPath.of(environment).withServerFolders();
        this.cache = cacheFolder(environment).toAbsolutePath();
        this.sources = List.of(new CondaForge(path), new DebianPackages(path));
        this.progress = progress;
    }

    /** Any one of the choices, the earlier ones preferred. */
    public Program provide(List<Software> choices) throws IOException, InterruptedException {
        for (Software software : choices) {
            Optional<Program> program = working(software, path, Map.of());
            if (program.isPresent()) {
                return program.get();
            }
        }
        Optional<Program> cached = cached(choices);
        if (cached.isPresent()) {
            return cached.get();
        }
        INSTALLING.lockInterruptibly();
        try (FolderLock ignored = FolderLock.acquire(
                Files.createDirectories(cache),
                () -> progress.accept("Waiting for another installation in " + cache))) {
            cached = cached(choices);
            return cached.isPresent() ? cached.get() : install(choices);
        } finally {
            INSTALLING.unlock();
        }
    }

    private Optional<Program> cached(List<Software> choices) throws IOException, InterruptedException {
        for (Source source : sources) {
            for (Software software : choices) {
                Path folder = folder(source, software);
                if (Files.exists(folder.resolve(COMPLETE))) {
                    Optional<Program> program = working(software, source.programs(folder), source.variables(folder));
                    if (program.isPresent()) {
                        return program;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Program install(List<Software> choices) throws IOException, InterruptedException {
        List<String> messages = new ArrayList<>();
        for (Source source : sources) {
            for (Software software : choices) {
                if (source.offers(software)) {
                    try {
                        return install(source, software);
                    } catch (LaunchException e) {
                        progress.accept("Could not get %s from %s".formatted(software.title(), source.title()));
                        messages.add(e.getMessage());
                    }
                }
            }
        }
        messages.add(InstallAdvice.of(choices, path));
        throw new LaunchException(String.join("\n", messages));
    }

    private Program install(Source source, Software software) throws IOException, InterruptedException {
        Path folder = folder(source, software);
        progress.accept("Installing %s from %s into %s (once)".formatted(software.title(), source.title(), folder));
        Folders.delete(folder);
        source.install(software, folder);
        Program program = working(software, source.programs(folder), source.variables(folder))
                .orElseThrow(() -> new LaunchException(
                        "The %s in %s does not run on this machine.".formatted(software.title(), folder)));
        Files.createFile(folder.resolve(COMPLETE));
        return program;
    }

    private Optional<Program> working(Software software, SearchPath where, Map<String, String> variables)
            throws InterruptedException {
        for (Path file : where.findAll(software.names().programs())) {
            Program program = new Program(software, file, variables);
            try {
                if (software.printed(program.command(file.resolveSibling("."))
                        .with("--version")
                        .run("run " + software.title()))) {
                    return Optional.of(program);
                }
            } catch (LaunchException | IOException e) {
                progress.accept("Passing over " + file + ". " + e.getMessage());
            }
        }
        return Optional.empty();
    }

    private Path folder(Source source, Software software) {
        return cache.resolve(software.id() + "-" + source.id());
    }

    private static Path cacheFolder(Map<String, String> environment) {
        String own = environment.getOrDefault("SECKILL_CACHE", "");
        if (!own.isEmpty()) {
            return Path.of(own);
        }
        String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
        return shared.isEmpty()
                ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache", "seckill")
                : Path.of(shared, "seckill");
    }
}
