package io.seckill.launcher.home;

import io.seckill.launcher.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder that holds everything about one local stack. Its layout is public: see docs/launcher.md. */
public final class Home {
    /** In the state: what the gateway that was started last wants of a token. Empty if it wants nothing. */
    public static final String JWT_ISSUER = "JWT_ISSUER";

    public static final String JWT_AUDIENCE = "JWT_AUDIENCE";
    public static final String JWT_BUYER_CLAIM = "JWT_BUYER_CLAIM";

    private static final String FORMAT = "1";

    private final Path root;
    private final Settings env;
    private final Settings state;

    public Home(Path root) {
        this.root = root.toAbsolutePath().normalize();
        this.env = new Settings(this.root.resolve("env"));
        this.state = new Settings(this.root.resolve("state"));
        String format = state.find("FORMAT").orElse(FORMAT);
        if (!format.equals(FORMAT)) {
            throw new LaunchException("%s has format %s, and this launcher reads format %s. Use a newer launcher."
                    .formatted(this.root, format, FORMAT));
        }
    }

    /** Makes whatever is missing of the layout. */
    public void create() throws IOException {
        Folders.createPrivate(root);
        for (Path folder : List.of(root.resolve("data"), root.resolve("logs"), run(), apps())) {
            Folders.createPrivate(folder);
        }
        state.put("FORMAT", FORMAT);
    }

    public boolean exists() {
        return Files.exists(state.file());
    }

    public Path root() {
        return root;
    }

    /** What a user of the stack needs. */
    public Settings env() {
        return env;
    }

    /** Ports and inner secrets. */
    public Settings state() {
        return state;
    }

    public Path data(String server) {
        return root.resolve("data").resolve(server);
    }

    public Path log(String part) {
        return root.resolve("logs").resolve(part + ".log");
    }

    /** Process ids, and configuration files that are written anew at each start. */
    public Path run() {
        return root.resolve("run");
    }

    /** The copies of the jars that processes run from. */
    public Path apps() {
        return root.resolve("apps");
    }

    /** The port stored under this name; on first use, a free one. */
    public int port(String name) {
        state.keep(name, () -> String.valueOf(Ports.pick(state.all().values())));
        return state.findNumber(name)
                .filter(port -> port >= 1 && port <= 65_535)
                .orElseThrow(() -> new LaunchException("%s in %s is not a port.".formatted(name, state.file())));
    }
}
