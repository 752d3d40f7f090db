package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.File;
import java.util.List;
import java.util.Locale;
import org.springframework.util.FileSystemUtils;

/** Ways to take a backup and to put it back, with something in between. */
enum Backups {
    /** The services go on running, and meet a server that has restarted. */
    DATA_FOLDER("MySQL's data folder"),
    BOTH("both databases"),
    STOCK("the stock database"),
    ORDER("the orders database");

    final String what;

    Backups(String what) {
        this.what = what;
    }

    void goBackAcross(Stack stack, Runnable between) {
        if (this == DATA_FOLDER) {
            File data = stack.launcher.data("mysql").toFile();
            File old = stack.launcher.data("mysql-old").toFile();
            stack.without(
                    List.of("mysql"),
                    () -> assertThat(Launcher.finish(new ProcessBuilder("cp", "-R", data.toString(), old.toString()))
                                    .exit())
                            .isZero());
            between.run();
            stack.without(
                    List.of("mysql"),
                    () -> assertThat(FileSystemUtils.deleteRecursively(data) && old.renameTo(data))
                            .isTrue());
            return;
        }
        String file = stack.launcher.home().resolve("backup.sql.gz").toString();
        stack.launcher.run("backup", file);
        between.run();
        stack.launcher.run(
                this == BOTH
                        ? new String[] {"restore", file}
                        : new String[] {"restore", file, "--only", name().toLowerCase(Locale.ROOT)});
    }
}
