package io.seckill.system.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.drill.Checker;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server's disk is full. Its folder is moved to a tmpfs in a namespace of its own, which needs no privilege. */
final class DiskFaults {
    private static final Pattern NO_SPACE = Pattern.compile("(?i)no space left|is full|error (number )?28|errno:? 28");

    private DiskFaults() {}

    static List<Fault> all() {
        return Stream.of("redis", "kafka", "mysql")
                .map(server ->
                        new Fault("disk of " + server + " full", Checker.Loss.NONE, drill -> fill(drill, server)))
                .toList();
    }

    private static void fill(Drill drill, String server) throws IOException {
        Launcher launcher = drill.stack.launcher;
        Path data = launcher.data(server);
        // It ends when its input does, so also with this JVM.
        Process namespace =
                new ProcessBuilder("unshare", "--map-root-user", "--mount", "sh", "-c", "echo && exec cat").start();
        assertThat(namespace.getInputStream().read())
                .as("a namespace has opened")
                .isEqualTo('\n');
        launcher.run("stop", server);
        try {
            script(
                    namespace,
                    data,
                    "mv \"$0\" \"$0-old\" && mkdir \"$0\" && mount -t tmpfs -o size=4g,mode=700 disk \"$0\""
                            + " && cp -a --sparse=always \"$0-old/.\" \"$0\" && rm -r \"$0-old\"");
            run(namespace, launcher.command("start", server));
            drill.sellAndPayOn();

            script(
                    namespace,
                    data,
                    "until mount -o remount,size=$(df -k --output=used \"$0\" | tail -1 | tr -d ' ')k \"$0\"; do :; done");
            await().alias("a failed write in the server's log")
                    .atMost(Stack.PATIENCE)
                    .until(() -> NO_SPACE.matcher(Files.readString(launcher.log(server), ISO_8859_1))
                            .find());
            Drill.lastFor(10);
            script(namespace, data, "mount -o remount,size=4g \"$0\"");
            // Kafka ends itself, and MySQL may.
            run(namespace, launcher.command("start", server));
            drill.sellAndPayOn();
        } finally {
            launcher.run("stop", server);
            script(namespace, data, "cp -a \"$0\" \"$0-old\" && umount \"$0\" && rmdir \"$0\" && mv \"$0-old\" \"$0\"");
            namespace.destroy();
            launcher.run("start", server);
        }
    }

    private static void script(Process namespace, Path data, String script) {
        run(namespace, new ProcessBuilder("sh", "-c", script, data.toString()));
    }

    private static void run(Process namespace, ProcessBuilder command) {
        Launcher.Result result = Launcher.finish(command.command(Stream.concat(
                        Stream.of(
                                "nsenter",
                                "--target=" + namespace.pid(),
                                "--user",
                                "--mount",
                                "--preserve-credentials"),
                        command.command().stream())
                .toList()));
        assertThat(result.exit()).as(result.output()).isZero();
    }
}
