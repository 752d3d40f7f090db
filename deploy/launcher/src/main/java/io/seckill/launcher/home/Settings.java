package io.seckill.launcher.home;

import io.seckill.launcher.LaunchException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A private file of {@code NAME=value} lines. Nothing is cached, since another command may have changed it. */
public final class Settings {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SECRET_BYTES = 24;

    private final Path file;

    public Settings(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    public synchronized Map<String, String> all() {
        Map<String, String> values = new TreeMap<>();
        List<String> lines;
        try {
            lines = Files.readAllLines(file);
        } catch (NoSuchFileException e) {
            return values;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            int equals = line.indexOf('=');
            if (equals < 1) {
                throw new LaunchException("Line %d of %s is not of the form NAME=value.".formatted(i + 1, file));
            }
            values.put(line.substring(0, equals), line.substring(equals + 1));
        }
        return values;
    }

    public Optional<String> find(String name) {
        return Optional.ofNullable(all().get(name));
    }

    public Optional<Integer> findNumber(String name) {
        try {
            return find(name).map(Integer::valueOf);
        } catch (NumberFormatException e) {
            throw new LaunchException("%s in %s is not a number.".formatted(name, file), e);
        }
    }

    public String get(String name) {
        return find(name).orElseThrow(() -> new LaunchException("%s has no %s.".formatted(file, name)));
    }

    public synchronized void put(String name, String value) {
        if (value.lines().count() > 1) {
            throw new LaunchException("%s cannot be kept in %s, since it has a line break.".formatted(name, file));
        }
        Map<String, String> values = all();
        if (value.equals(values.put(name, value))) {
            return;
        }
        StringBuilder text = new StringBuilder();
        values.forEach(
                (key, entry) -> text.append(key).append('=').append(entry).append('\n'));
        try {
            Folders.writePrivate(file, text.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The stored value, which is made and stored on first use. */
    public synchronized String keep(String name, Supplier<String> first) {
        String value = find(name).orElseGet(first);
        put(name, value);
        return value;
    }

    /** A secret that is generated on first use: 48 hex digits, which need no quoting in a URL, SQL or a shell. */
    public String secret(String name) {
        return keep(name, () -> {
            byte[] bytes = new byte[SECRET_BYTES];
            RANDOM.nextBytes(bytes);
            return HexFormat.of().formatHex(bytes);
        });
    }
}
