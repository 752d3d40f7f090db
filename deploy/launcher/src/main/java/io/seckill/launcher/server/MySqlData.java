package io.seckill.launcher.server;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Settings;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.install.Program;
import io.seckill.launcher.install.Software;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A data folder, which belongs for good to the engine that made it: MySQL and MariaDB damage each other's files. */
record MySqlData(Path folder) {
    private static final List<Software> ENGINES = List.of(Software.MYSQL, Software.MARIADB);
    private static final String MARKER = "seckill-engine";

    /** Makes the folder if it is missing, and returns a server that may open it. */
    Program open(Installer installer) throws IOException, InterruptedException {
        if (!Files.exists(folder)) {
            Program program = installer.provide(ENGINES);
            initialise(program);
            return program;
        }
        Settings marker = new Settings(folder.resolve(MARKER));
        String id = marker.get("ENGINE");
        Software engine = ENGINES.stream()
                .filter(software -> software.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new LaunchException("%s names the unknown engine %s.".formatted(marker.file(), id)));
        try {
            return installer.provide(List.of(engine));
        } catch (LaunchException e) {
            throw new LaunchException(
                    "%s was made by %s, and no other engine may open it.\n%s"
                            .formatted(folder, engine.title(), e.getMessage()),
                    e);
        }
    }

    /** The servers refuse to run as root unless told to. */
    static List<String> userOption() {
        return "root".equals(System.getProperty("user.name")) ? List.of("--user=root") : List.of();
    }

    // In a draft that is renamed at the end, so that an interruption leaves no half-made database.
    private void initialise(Program program) throws IOException, InterruptedException {
        Path workshop = folder.resolveSibling("mysql-draft");
        Folders.delete(workshop);
        Path draft = Folders.createPrivate(workshop).resolve("data");
        Command command = program.software() == Software.MYSQL
                ? program.command(workshop)
                        .with("--no-defaults", "--initialize-insecure", "--datadir=" + draft)
                        .with(userOption())
                : mariaDbInstall(program, workshop);
        command.run("initialise " + program.software().title());
        new Settings(draft.resolve(MARKER)).put("ENGINE", program.software().id());
        Files.move(draft, folder);
        Folders.delete(workshop);
    }

    private static Command mariaDbInstall(Program program, Path workshop) throws IOException {
        Path base = program.file().toRealPath().resolveSibling("..").normalize();
        Path script = new SearchPath(List.of(base.resolve("bin"), base.resolve("scripts")))
                .find("mariadb-install-db", "mysql_install_db")
                .orElseThrow(() -> new LaunchException("The MariaDB in " + base + " has no mariadb-install-db."));
        // The script splits paths at spaces, so it gets only short relative ones. It gets no --user, with which it
        // would change the owners of the installation's own files.
        Files.createSymbolicLink(workshop.resolve("base"), base);
        return new Command(List.of("./base/" + base.relativize(script)), program.variables(), workshop)
                .with("--no-defaults", "--basedir=./base", "--datadir=./data", "--skip-test-db", "--skip-name-resolve")
                // The other method leaves accounts without a password.
                .with("--auth-root-authentication-method=socket");
    }
}
