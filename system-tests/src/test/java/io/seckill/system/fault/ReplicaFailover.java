package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** MySQL gets a real replica, which falls behind. The primary dies, and the services' address leads to the replica. */
final class ReplicaFailover {
    private final Drill drill;
    private final Launcher launcher;
    private final ProcessHandle.Info usual;
    private final int primaryPort;
    private final int replicaPort = Launcher.freePorts();
    private final Path replicaData;
    private final List<Process> servers = new ArrayList<>();

    ReplicaFailover(Drill drill) {
        this.drill = drill;
        this.launcher = drill.stack.launcher;
        this.usual = launcher.process("mysql").info();
        this.primaryPort = Integer.parseInt(launcher.value("MYSQL_PORT"));
        this.replicaData = launcher.data("mysql-replica");
    }

    void strike() throws IOException {
        assumeFalse(
                onPort(primaryPort)
                        .queryForObject("SELECT VERSION()", String.class)
                        .contains("MariaDB"),
                "MariaDB has other commands");
        launcher.run("stop", "mysql");
        FileSystemUtils.copyRecursively(launcher.data("mysql"), replicaData);
        Files.delete(replicaData.resolve("auto.cnf"));
        try {
            Process primary = start(launcher.data("mysql"), primaryPort, "--log-bin=binlog");
            start(replicaData, replicaPort, "--skip-log-bin");
            JdbcTemplate replica = onPort(replicaPort);
            replica.execute(
                    "CHANGE REPLICATION SOURCE TO SOURCE_HOST = '127.0.0.1', SOURCE_PORT = %d, SOURCE_USER = 'replica', SOURCE_PASSWORD = '%s', GET_SOURCE_PUBLIC_KEY = 1"
                            .formatted(primaryPort, replicationPassword()));
            replica.execute("START REPLICA");
            drill.sellAndPayOn();
            long replicated = payments(primaryPort);
            await().atMost(Stack.PATIENCE).until(() -> payments(replicaPort) >= replicated);

            replica.execute("STOP REPLICA");
            drill.sellAndPayOn();
            assertThat(payments(replicaPort)).isLessThan(payments(primaryPort));
            primary.destroyForcibly().onExit().join();
            replica.execute("RESET REPLICA ALL");
            leadTo(replicaPort);
            drill.sellAndPayOn();
        } finally {
            servers.forEach(Process::destroy);
            servers.forEach(server -> server.onExit().join());
            FileSystemUtils.deleteRecursively(launcher.data("mysql"));
            Files.move(replicaData, launcher.data("mysql"));
            leadTo(primaryPort);
            launcher.run("start", "mysql");
        }
    }

    /** Replication takes no password as long as root's, so a user of its own gets the beginning of that. */
    private String replicationPassword() {
        String password = launcher.value("MYSQL_ROOT_PASSWORD").substring(0, 30);
        onPort(primaryPort)
                .batchUpdate(
                        "DROP USER IF EXISTS replica@localhost",
                        "CREATE USER replica@localhost IDENTIFIED BY '" + password + "'",
                        "GRANT REPLICATION SLAVE ON *.* TO replica@localhost");
        return password;
    }

    private Process start(Path data, int port, String binaryLog) throws IOException {
        List<String> words = new ArrayList<>(List.of(usual.command().orElseThrow()));
        Stream.of(usual.arguments().orElseThrow())
                .filter(word -> !word.matches("--(skip-log-bin|init-file|datadir|port).*"))
                .forEach(words::add);
        words.addAll(List.of("--datadir=" + data, "--port=" + port, "--server-id=" + port, binaryLog));
        Process server = new ProcessBuilder(words)
                .directory(data.toFile())
                .redirectErrorStream(true)
                .redirectOutput(launcher.log("mysql-" + port).toFile())
                .start();
        servers.add(server);
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
        await().atMost(Stack.PATIENCE).ignoreExceptions().until(() -> payments(port) >= 0);
        return server;
    }

    private void leadTo(int port) {
        Stream.of("stock to mysql", "order to mysql")
                .forEach(link -> drill.stack.network.link(link).leadTo(port));
    }

    private long payments(int port) {
        return onPort(port).queryForObject("SELECT COUNT(*) FROM payments", Long.class);
    }

    private JdbcTemplate onPort(int port) {
        return new JdbcTemplate(new DriverManagerDataSource(
                launcher.value("ORDER_DB_URL").replace(":" + primaryPort, ":" + port),
                "root",
                launcher.value("MYSQL_ROOT_PASSWORD")));
    }
}
