package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** One of the programs in {@code rehearsal/baselines}, on the stack's Redis and MySQL, with the product's heap. */
final class Baseline extends Contender implements AutoCloseable {
    private final Stack stack;
    private final boolean sells;
    private final int port = Launcher.freePorts();
    private final Process process;

    Baseline(String name, Stack stack, Wrk wrk) throws IOException {
        super(wrk);
        this.stack = stack;
        this.sells = !name.equals("ceiling");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-Xms256m",
                        "-Xmn128m",
                        "-XX:+UseSerialGC",
                        "-XX:+UseTransparentHugePages",
                        "-jar",
                        Launcher.ROOT
                                .resolve("rehearsal/baselines/target/baselines.jar")
                                .toString(),
                        name)
                .redirectErrorStream(true)
                .redirectOutput(stack.launcher.log(name).toFile());
        command.environment().put("SERVER_PORT", Integer.toString(port));
        List.of("SECKILL_JWT_SECRET", "SECKILL_REDIS_URL")
                .forEach(setting -> command.environment().put(setting, stack.launcher.value(setting)));
        List.of("_DB_URL", "_DB_USER", "_DB_PASSWORD")
                .forEach(setting ->
                        command.environment().put("SECKILL" + setting, stack.launcher.value("ORDER" + setting)));
        this.process = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        await().atMost(Stack.PATIENCE).ignoreExceptions().until(() -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            }
        });
    }

    @Override
    String newSale(int stock) {
        String sale = UUID.randomUUID().toString().substring(0, 8);
        if (sells) {
            assertThat(Api.exchange(HttpRequest.newBuilder(URI.create(
                                            "http://127.0.0.1:" + port + "/sales/" + sale + "?stock=" + stock))
                                    .POST(HttpRequest.BodyPublishers.noBody()))
                            .statusCode())
                    .isEqualTo(200);
        }
        return sale;
    }

    @Override
    String purchaseUrl(String sale) {
        return "http://127.0.0.1:" + port + "/api/v1/sales/" + sale + "/purchases";
    }

    @Override
    long storedOrders(String sale) {
        return stack.orderDb.queryForObject("SELECT COUNT(*) FROM baseline_orders WHERE sale_id = ?", Long.class, sale);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
