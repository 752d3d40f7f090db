package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.plumbing.redis.RedisConnection;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.install.Software;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.process.Supervisor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.DataRedisReactiveAutoConfiguration;
import org.springframework.boot.test.context.TestComponent;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The old primary keeps its connections open in each case. Both clients must leave it: Lettuce, and Redisson for the locks. */
@Tag("slow")
class RedisFailoverTest {
    private Home home;
    private Supervisor supervisor;
    private int old;
    private int next;

    @Configuration(proxyBeanMethods = false)
    @EnableScheduling
    @ImportAutoConfiguration({DataRedisAutoConfiguration.class, DataRedisReactiveAutoConfiguration.class})
    @Import({RedisConnection.class, RedisStore.class, Locks.class})
    @TestComponent
    static class Clients {}

    @BeforeEach
    void twoServers(@TempDir Path folder) throws Exception {
        home = new Home(folder);
        home.create();
        supervisor = new Supervisor(home);
        old = start("old", "");
        next = start("next", "");
    }

    @AfterEach
    void stop() throws IOException {
        supervisor.kill(supervisor.started());
    }

    @Test
    void aDemotedPrimaryIsLeft() throws IOException {
        try (MovingAddress address = new MovingAddress(old)) {
            survives(
                    () -> {
                        command(old, "REPLICAOF 127.0.0.1 " + next);
                        address.moveTo(next);
                    },
                    "seckill.redis.url=redis://127.0.0.1:" + address.port());
        }
    }

    @Test
    void aSilentPrimaryIsLeft() throws IOException {
        try (MovingAddress address = new MovingAddress(old)) {
            survives(
                    () -> {
                        freezeOld();
                        address.moveTo(next);
                    },
                    "seckill.redis.url=redis://127.0.0.1:" + address.port());
        }
    }

    @Test
    void aSilentPrimaryIsLeftForTheOneThatTheSentinelsName() throws Exception {
        command(next, "REPLICAOF 127.0.0.1 " + old);
        await().atMost(Duration.ofSeconds(60))
                .until(() -> command(next, "INFO replication").contains("master_link_status:up"));
        int sentinel = start(
                "sentinel",
                "sentinel monitor shop 127.0.0.1 " + old + " 1\nsentinel down-after-milliseconds shop 3000",
                "--sentinel");
        await().atMost(Duration.ofSeconds(60))
                .until(() -> command(sentinel, "SENTINEL replicas shop")
                        .matches("(?s).*master-link-status\\s+\\$2\\s+ok.*"));

        survives(
                this::freezeOld,
                "seckill.redis.url=redis://127.0.0.1:" + sentinel,
                "seckill.redis.mode=sentinel",
                "seckill.redis.sentinel-master=shop");
    }

    private void survives(ThrowingCallable failover, String... settings) {
        new ApplicationContextRunner()
                .withUserConfiguration(Clients.class)
                .withBean(Clock.class, Clock::systemUTC)
                .withPropertyValues(settings)
                .run(clients -> {
                    RedisStore redis = clients.getBean(RedisStore.class);
                    Locks locks = clients.getBean(Locks.class);
                    await().atMost(Duration.ofSeconds(60))
                            .ignoreExceptions()
                            .until(() -> writesUnderLock(redis, locks, "before"));

                    failover.call();

                    await().atMost(Duration.ofSeconds(60))
                            .ignoreExceptions()
                            .until(() -> writesUnderLock(redis, locks, "after"));
                    assertThat(command(next, "SMEMBERS " + ShardKeys.SALES)).contains("after");
                });
    }

    private static boolean writesUnderLock(RedisStore redis, Locks locks, String saleId) throws InterruptedException {
        AtomicBoolean written = new AtomicBoolean();
        locks.ifFree(saleId, () -> {
            redis.listSale(saleId).block();
            written.set(true);
        });
        return written.get();
    }

    private void freezeOld() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(
                                "sh",
                                "-c",
                                "kill -STOP " + supervisor.pid("old").orElseThrow())
                        .start()
                        .waitFor())
                .isZero();
    }

    private int start(String name, String settings, String... arguments) throws Exception {
        int port = home.port(name);
        Path config = Files.writeString(
                home.run().resolve(name + ".conf"),
                "bind 127.0.0.1\nport " + port + '\n' + (settings.isEmpty() ? "repl-diskless-sync-delay 0" : settings)
                        + '\n');
        Command command = new Installer(System.getenv(), System.err::println)
                .provide(List.of(Software.REDIS))
                .command(Folders.createPrivate(home.data(name)))
                .with(config.toString())
                .with(arguments);
        supervisor.start(new Server(name, List.of(port), command));
        return port;
    }

    /** The raw answer. */
    private static String command(int port, String line) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private record Server(String name, List<Integer> ports, Command prepare) implements Part {
        @Override
        public boolean isReady() {
            try {
                return command(ports.get(0), "PING").startsWith("+PONG");
            } catch (IOException notYet) {
                return false;
            }
        }
    }
}
