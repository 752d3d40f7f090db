package io.seckill.system.benchmark;

import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts a stack's MySQL again with the binary log, which production has for its replicas and the launcher leaves off. */
final class BinaryLog implements AutoCloseable {
    private final Stack stack;
    private final Process mysql;

    BinaryLog(Stack stack) throws IOException {
        this.stack = stack;
        ProcessHandle.Info running = stack.launcher.process("mysql").info();
        List<String> words = new ArrayList<>(List.of(running.command().orElseThrow()));
        Stream.of(running.arguments().orElseThrow())
                .filter(word -> !word.equals("--skip-log-bin") && !word.startsWith("--init-file"))
                .forEach(words::add);
        words.addAll(List.of("--log-bin=binlog", "--sync-binlog=1", "--server-id=1"));
        stack.launcher.run("stop", "mysql");
        mysql = new ProcessBuilder(words)
                .directory(stack.launcher.data("mysql").toFile())
                .redirectErrorStream(true)
                .redirectOutput(stack.launcher.log("mysql-with-binary-log").toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(mysql::destroyForcibly));
        await().atMost(Stack.PATIENCE)
                .ignoreExceptions()
                .until(() -> stack.orderDb.queryForObject("SELECT @@log_bin", Boolean.class));
    }

    CpuTimes cpuTimes() {
        return new CpuTimes(part -> part.equals("mysql") ? mysql.toHandle() : stack.launcher.process(part));
    }

    @Override
    public void close() {
        mysql.destroyForcibly().onExit().join();
    }
}
